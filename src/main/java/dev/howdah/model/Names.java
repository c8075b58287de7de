package dev.howdah.model;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Locale;
import java.util.regex.Pattern;

/** The rule for names in the lake, which Hive, Avro, Pig, Sqoop and Oozie all accept. */
public final class Names {
  public static final int MAX_LENGTH = 120;
  private static final Pattern VALID = Pattern.compile("[a-z]([a-z0-9_]*[a-z0-9])?");

  private Names() {}

  public static boolean isValid(String name) {
    return name.length() <= MAX_LENGTH && VALID.matcher(name).matches();
  }

  /** The nearest valid name: "First Name" gives first_name, "2nd" gives c_2nd. */
  public static String clean(String name) {
    String ascii =
        Normalizer.normalize(name.toLowerCase(Locale.ROOT).replace("ß", "ss"), Normalizer.Form.NFKD)
            .replaceAll("\\p{M}", "")
            .toLowerCase(Locale.ROOT);
    String words =
        ascii
            .substring(0, Math.min(ascii.length(), MAX_LENGTH - 10))
            .replaceAll("[^a-z0-9_]+", "_")
            .replaceAll("^_+|_+$", "");
    if (words.isEmpty()) {
      return "c";
    }
    return Character.isDigit(words.charAt(0)) ? "c_" + words : words;
  }

  /** The cleaned name, numbered if that is taken. */
  public static String unique(String name, Collection<String> taken) {
    String base = clean(name);
    String candidate = base;
    for (int number = 2; taken.contains(candidate); number++) {
      candidate = base + "_" + number;
    }
    return candidate;
  }
}
