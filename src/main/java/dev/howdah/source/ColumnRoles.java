package dev.howdah.source;

import dev.howdah.model.Names;
import java.util.regex.Pattern;

/** What a column's name suggests about its contents. */
final class ColumnRoles {
  private static final Pattern SECRET =
      Pattern.compile(
          ".*(password|passwd|passphrase|passcode).*|((user|admin|login)_?)?pass(_?hash)?"
              + "|(.*_)?(pwd|(client|api)?secrets?|(access|auth|api|refresh)?tokens?|cv[vc]2?|(api|private|access)_?key"
              + "|(credit_?card|debit_?card|card|cc)_?(number|num|no|nbr|nr|pan|pin|security_code))(_.*)?"
              + "|(.*_)?(credit|debit)_?card");
  private static final Pattern ABOUT_A_SECRET =
      Pattern.compile("(is|has)_.*|.*_(id|count|type|length|required|expired)");
  private static final String WHEN = "_?(at|on|date|time|datetime|timestamp|ts|dt)";
  private static final Pattern CHANGED =
      Pattern.compile(
          "((row|record|date|time|dt)_?)?(last_?)?(updated?|modified|modify|modification|changed)("
              + WHEN
              + ")?(_utc)?");
  private static final Pattern CREATED =
      Pattern.compile(
          "((row|record|date|time|dt)_?)?(created?|creation|inserted|insert|added)("
              + WHEN
              + ")?(_utc)?");
  private static final Pattern EVENT =
      Pattern.compile(
          "date|timestamp|(event|txn|transaction|order|ordered|sales?|sold|purchased?|payment|paid|invoice"
              + "|booking|booked|posting|posted|occurred|placed|snapshot)"
              + WHEN);

  private ColumnRoles() {}

  static boolean isSecret(String column) {
    return SECRET.matcher(words(column)).matches()
        && !ABOUT_A_SECRET.matcher(words(column)).matches();
  }

  /** Not password_changed_at, which dates only some changes, but order_updated_at in orders. */
  static boolean datesChange(String table, String column) {
    return CHANGED.matcher(withoutTable(table, column)).matches();
  }

  static boolean datesCreation(String table, String column) {
    return CREATED.matcher(withoutTable(table, column)).matches();
  }

  static boolean datesEvent(String table, String column) {
    return EVENT.matcher(words(column)).matches() || withoutTable(table, column).matches(WHEN);
  }

  private static String withoutTable(String table, String column) {
    String singular = words(table).replaceFirst("s$", "");
    return words(column).replaceFirst("^" + singular + "s?_", "");
  }

  /** CardNumber and "card number" both give card_number. */
  private static String words(String name) {
    return Names.clean(name.replaceAll("(?<=[a-z])(?=[A-Z])", "_"));
  }
}
