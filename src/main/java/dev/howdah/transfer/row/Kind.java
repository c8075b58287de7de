package dev.howdah.transfer.row;

/** What the bytes of a value mean. */
public enum Kind {
  /** 0 or 1, though MySQL's TINYINT(1) can hold any small number. */
  BOOLEAN,
  INTEGER,
  DECIMAL,
  FLOAT,
  DOUBLE,
  TEXT,
  BINARY,
  DATE,
  TIME,
  /** A time on a wall clock. One that two instants share is given in UTC, with a final Z. */
  DATETIME,
  /** A time in UTC, with or without a final Z. */
  INSTANT;

  public boolean isTemporal() {
    return this == DATE || this == TIME || this == DATETIME || this == INSTANT;
  }

  public boolean isNumber() {
    return this == INTEGER || this == DECIMAL || this == FLOAT || this == DOUBLE;
  }
}
