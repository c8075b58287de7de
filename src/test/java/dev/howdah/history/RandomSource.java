package dev.howdah.history;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** A database whose days are random, and hard on a loader. */
final class RandomSource {
  private static final int ITEM_NUMBERS = 12;
  private static final int ORDER_NUMBERS = 30;
  private static final int SALE_NUMBERS = 120;
  private static final int ACCOUNT_NUMBERS = 10;
  private static final List<String> REGIONS =
      Arrays.asList("north", "North", "", "é,'\"\\\n${x}", "NULL", null);
  private static final List<String> NOTES = Arrays.asList("a", "b", "", "\\N", "two\nlines", null);

  final List<SourceRow> items = new ArrayList<>();
  final List<SourceRow> orders = new ArrayList<>();
  final List<SourceRow> sales = new ArrayList<>();
  final List<SourceRow> events = new ArrayList<>();

  /** Dated within their day, as Sqoop's merge requires. */
  final List<SourceRow> accounts = new ArrayList<>();

  /**
   * A warehouse's own history: number is the surrogate key, and a version lasts from happened to
   * changed.
   */
  final List<SourceRow> versions = new ArrayList<>();

  private final Random random;
  private final List<SourceRow> deletedItems = new ArrayList<>();
  private Instant dayStart;
  private Instant lastRun;

  RandomSource(long seed) {
    random = new Random(seed);
  }

  /** Plays one day. The watermarks let some rows commit late, inside the overlap. */
  void play(
      Instant start, Instant previousRun, Instant itemMark, Instant orderMark, Instant saleMark) {
    dayStart = start;
    lastRun = previousRun;
    changeItems(itemMark);
    change(orders, ORDER_NUMBERS, orderMark);
    change(sales, SALE_NUMBERS, saleMark);
    addEvents();
    changeAccounts();
    addVersions();
  }

  private void changeAccounts() {
    for (int count = 0; count < 6; count++) {
      int number = random.nextInt(ACCOUNT_NUMBERS);
      accounts.removeIf(account -> account.number() == number);
      if (count == 5 || random.nextInt(4) > 0) {
        accounts.add(row(number, happened(), reading(onGrid())));
      }
    }
  }

  private void addVersions() {
    LocalDateTime start = reading(dayStart.plus(Duration.ofHours(12)));
    for (int item : random.ints(0, ITEM_NUMBERS).distinct().limit(4).toArray()) {
      versions.replaceAll(
          old ->
              old.item() == item && old.changed() == null
                  ? new SourceRow(
                      old.number(),
                      old.region(),
                      item,
                      null,
                      old.amount(),
                      null,
                      old.happened(),
                      start)
                  : old);
      versions.add(
          new SourceRow(
              versions.size() + 1, pick(REGIONS), item, null, maybe(4), null, start, null));
    }
  }

  private void changeItems(Instant watermark) {
    for (int count = 0; count < 40; count++) {
      SourceRow item = row(0, null, changed(watermark));
      List<SourceRow> states =
          items.stream().filter(state -> state.itemKey().equals(item.itemKey())).toList();
      int action = random.nextInt(10);
      // Several states of a key must have distinct times, and be read together or not at all.
      boolean chains =
          isOfToday(item)
              && states.stream()
                  .allMatch(
                      state -> state.changed() != null && !state.changed().equals(item.changed()));
      if (action < 4 && chains) {
        items.add(item);
        continue;
      }
      items.removeAll(states);
      if (action == 4) {
        deletedItems.addAll(states);
      } else if (action == 5 && !states.isEmpty()) {
        SourceRow old = states.get(0);
        items.add(
            new SourceRow(
                0,
                old.region(),
                old.item(),
                null,
                item.amount(),
                item.note(),
                null,
                old.changed()));
      } else {
        items.add(item);
      }
    }
    SourceRow returning = deletedItems.isEmpty() ? null : deletedItems.remove(0);
    if (returning != null
        && items.stream().noneMatch(item -> item.itemKey().equals(returning.itemKey()))) {
      items.add(returning);
    }
  }

  private boolean isOfToday(SourceRow row) {
    return row.changed() != null && !Reference.instant(row.changed()).isBefore(dayStart);
  }

  private void change(List<SourceRow> table, int numbers, Instant watermark) {
    for (int count = 0; count < numbers / 3; count++) {
      int number = random.nextInt(numbers);
      table.removeIf(row -> row.number() == number);
      if (random.nextInt(6) > 0) {
        table.add(row(number, happened(), changed(watermark)));
      }
    }
  }

  /** Odd numbers commit late, and old events are purged. */
  private void addEvents() {
    int top = events.stream().mapToInt(SourceRow::number).max().orElse(0) / 2 * 2;
    if (top > 0) {
      events.add(row(top - 1, happened(), null));
      events.remove(0);
    }
    for (int number = top + 2; number <= top + 700; number += 100) {
      events.add(row(number, happened(), null));
    }
  }

  private SourceRow row(int number, LocalDateTime happened, LocalDateTime changed) {
    return new SourceRow(
        number,
        pick(REGIONS),
        maybe(ITEM_NUMBERS),
        maybe(ORDER_NUMBERS + 3),
        maybe(4),
        pick(NOTES),
        happened,
        changed);
  }

  /** Mostly on a coarse grid, so that facts often fall exactly on the start of a version. */
  private LocalDateTime happened() {
    return switch (random.nextInt(12)) {
      case 0 -> null;
      case 1 -> reading(dayStart.minus(Duration.ofDays(10 + random.nextInt(300))));
      case 2 -> reading(lastRun);
      default -> reading(onGrid().minus(Duration.ofDays(random.nextInt(3))));
    };
  }

  private LocalDateTime changed(Instant watermark) {
    return switch (random.nextInt(14)) {
      case 0 -> null;
      case 1 -> LocalDateTime.of(2099, 1, 1, random.nextInt(24), 0);
      case 2 -> reading(dayStart.minus(Duration.ofDays(400)));
      case 3, 4 ->
          reading(watermark == null ? onGrid() : watermark.minusSeconds(random.nextInt(3_000)));
      case 5 -> reading(onGrid().plus(random.nextInt(1_000_000), ChronoUnit.MICROS));
      case 6 -> reading(dayStart.plus(Duration.ofHours(25)));
      default -> reading(onGrid());
    };
  }

  private Instant onGrid() {
    return dayStart.plus(Duration.ofMinutes(90L * random.nextInt(16)));
  }

  private static LocalDateTime reading(Instant instant) {
    return LocalDateTime.ofInstant(instant, Reference.SOURCE_ZONE);
  }

  private Integer maybe(int bound) {
    return random.nextInt(10) == 0 ? null : Integer.valueOf(random.nextInt(bound));
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  void writeTo(Connection database) throws SQLException {
    write(database, "items", items);
    write(database, "orders", orders);
    write(database, "sales", sales);
    write(database, "events", events);
    write(database, "accounts", accounts);
    write(database, "versions", versions);
  }

  private static void write(Connection database, String table, List<SourceRow> rows)
      throws SQLException {
    try (Statement statement = database.createStatement()) {
      statement.execute(
          """
          DROP TABLE IF EXISTS %1$s;
          CREATE TABLE %1$s (number INT %2$s, region VARCHAR_IGNORECASE(20), item INT, link INT, amount INT,
            note VARCHAR(20), happened TIMESTAMP(6), changed TIMESTAMP(6))"""
              .formatted(table, table.matches("orders|sales|accounts") ? "PRIMARY KEY" : ""));
    }
    try (PreparedStatement insert =
        database.prepareStatement("INSERT INTO " + table + " VALUES (?, ?, ?, ?, ?, ?, ?, ?)")) {
      for (SourceRow row : rows) {
        for (int column = 0; column < row.values().size(); column++) {
          insert.setObject(column + 1, row.values().get(column));
        }
        insert.execute();
      }
    }
  }
}
