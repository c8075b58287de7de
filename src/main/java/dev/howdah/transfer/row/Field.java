package dev.howdah.transfer.row;

import java.util.Optional;

/**
 * One column of the rows.
 *
 * @param label its name in the database
 * @param sqlType its {@link java.sql.Types} code, which Sqoop records in an Avro schema
 */
public record Field(String label, int sqlType, Kind kind, FieldType type) {
  /** The same column in a type that holds the values which Sqoop's choice cannot. */
  public Optional<Field> widened() {
    return switch (type) {
      case BOOLEAN -> Optional.of(as(Kind.INTEGER, FieldType.INT));
      case INT -> Optional.of(as(kind, FieldType.LONG));
      case LONG -> Optional.of(as(kind, FieldType.STRING));
      case FLOAT, DOUBLE, STRING, BYTES -> Optional.empty();
    };
  }

  public Field as(Kind newKind, FieldType newType) {
    return new Field(label, sqlType, newKind, newType);
  }
}
