package dev.howdah.model;

/**
 * The whole way of one source type into the lake.
 *
 * @param selectPattern what the source computes, with {} for the column
 * @param instant whether a time is a point in time, read in UTC, rather than a clock reading
 */
public record ColumnMapping(
    String selectPattern, StagedType staged, Conversion conversion, boolean instant) {

  static ColumnMapping of(String selectPattern, StagedType staged, LakeType type) {
    return new ColumnMapping(selectPattern, staged, Conversion.exact(staged, type), false);
  }

  /** A column of a delimited file, which lands as text. */
  public static ColumnMapping ofFile(LakeType type) {
    return of("{}", StagedType.STRING, type);
  }

  /** A column that Hive computes. Exact types travel as text, so that an overflow shows. */
  public static ColumnMapping ofHive(LakeType type) {
    StagedType staged = type == LakeType.Simple.BINARY ? StagedType.BYTES : StagedType.STRING;
    if (type == LakeType.Simple.FLOAT || type == LakeType.Simple.DOUBLE) {
      staged = StagedType.DOUBLE;
    }
    return of("cast({} AS " + staged.hiveType().sql() + ")", staged, type);
  }

  public ColumnMapping asInstant() {
    return new ColumnMapping(selectPattern, staged, conversion, true);
  }

  /** The same reading, stored in a type that the model chose. */
  public ColumnMapping storedAs(LakeType type) {
    return new ColumnMapping(selectPattern, staged, Conversion.chosen(staged, type), instant);
  }

  public LakeType type() {
    return conversion.type();
  }

  public String select(String quotedColumn) {
    return selectPattern.replace("{}", quotedColumn);
  }
}
