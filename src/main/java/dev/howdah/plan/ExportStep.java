package dev.howdah.plan;

import java.util.Locale;

/** The work of an export. Only {@link #MOVE_ROWS} touches the target. */
public enum ExportStep {
  CLEAR_WORK,
  /** Hive writes the rows as text that no Sqoop can misread. */
  WRITE_ROWS,
  CREATE_STAGING,
  FILL_STAGING,
  /** The database checks the staged rows, and applies them in one transaction. */
  MOVE_ROWS,
  NOTE_EXPORTED,
  /** After a failure. */
  DROP_STAGING,
  NOTE_FAILURE;

  /** The folder in an export's {@link Place#WORK} that holds the number of its rows. */
  public static final String COUNT = "count";

  /** The name of its node, and of its script. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
