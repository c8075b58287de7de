package dev.howdah.model;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The type of a column in the lake. */
public sealed interface LakeType {
  /** The name that HiveQL and the model use. */
  String sql();

  /** Every type without parameters. */
  enum Simple implements LakeType {
    STRING,
    BOOLEAN,
    INT,
    BIGINT,
    FLOAT,
    DOUBLE,
    DATE,
    TIMESTAMP,
    BINARY;

    @Override
    public String sql() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  record Decimal(int precision, int scale) implements LakeType {
    public static final int MAX_PRECISION = 38;
    private static final Pattern SPELLING =
        Pattern.compile("(?:decimal|numeric)\\((\\d{1,3})(?:,(\\d{1,3}))?\\)");

    @Override
    public String sql() {
      return "decimal(" + precision + "," + scale + ")";
    }
  }

  /** Empty for a name that is unknown, and for a decimal that Hive cannot hold. */
  static Optional<LakeType> parse(String text) {
    String name = text.toLowerCase(Locale.ROOT).replace(" ", "");
    Matcher decimal = Decimal.SPELLING.matcher(name);
    if (decimal.matches()) {
      int precision = Integer.parseInt(decimal.group(1));
      int scale = decimal.group(2) == null ? 0 : Integer.parseInt(decimal.group(2));
      boolean fits = precision >= 1 && precision <= Decimal.MAX_PRECISION && scale <= precision;
      return fits ? Optional.of(new Decimal(precision, scale)) : Optional.empty();
    }
    return Stream.<LakeType>of(Simple.values()).filter(type -> type.sql().equals(name)).findFirst();
  }

  default boolean isTime() {
    return this == Simple.DATE || this == Simple.TIMESTAMP;
  }

  default boolean isWhole() {
    return this == Simple.INT
        || this == Simple.BIGINT
        || (this instanceof Decimal decimal && decimal.scale() == 0);
  }

  default boolean isExactNumber() {
    return isWhole() || this instanceof Decimal;
  }
}
