package dev.howdah.transfer.row;

import java.util.Locale;
import java.util.Optional;

/** The type that a column has in an Avro or Parquet file. */
public enum FieldType {
  BOOLEAN(Kind.BOOLEAN),
  INT(Kind.INTEGER),
  LONG(Kind.INTEGER),
  FLOAT(Kind.FLOAT),
  DOUBLE(Kind.DOUBLE),
  STRING(Kind.TEXT),
  BYTES(Kind.BINARY);

  private final Kind kind;

  FieldType(Kind kind) {
    this.kind = kind;
  }

  /** The type that {@code --map-column-java} means by a name. */
  public static Optional<FieldType> ofJavaName(String name) {
    return switch (name.replaceFirst("^java\\.lang\\.", "").toLowerCase(Locale.ROOT)) {
      case "boolean" -> Optional.of(BOOLEAN);
      case "integer" -> Optional.of(INT);
      case "long" -> Optional.of(LONG);
      case "float" -> Optional.of(FLOAT);
      case "double" -> Optional.of(DOUBLE);
      case "string" -> Optional.of(STRING);
      default -> Optional.empty();
    };
  }

  /** What a value of this type is when nothing more is known. */
  public Kind kind() {
    return kind;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
