package dev.howdah.render;

/** The job properties by which a user asks for more than a plain load. */
public enum Parameter {
  /** yyyy-MM-dd HH:mm:ss in UTC. */
  RUN_TIME("runTime", "now"),
  /** A table to read in full, leaving its watermark alone. */
  RESTATE("restate", "-"),
  /** These two defaults sort before and after every day. */
  RESTATE_FROM("restateFrom", "-"),
  RESTATE_TO("restateTo", "~"),
  /** An scd2 table in which to correct one key; RESTATE must name it too. */
  CORRECT("correct", "-"),
  CORRECT_KEY("correctKey", "-"),
  CORRECT_FROM("correctFrom", "-"),
  /** A table to set aside and load afresh. */
  REBUILD("rebuild", "-"),
  ALLOW_MASS_DELETE("allowMassDelete", "false"),
  SKIP_EXPORTS("skipExports", "false");

  private final String property;
  private final String defaultValue;

  Parameter(String property, String defaultValue) {
    this.property = property;
    this.defaultValue = defaultValue;
  }

  public String property() {
    return property;
  }

  public String defaultValue() {
    return defaultValue;
  }

  String reference() {
    return "${" + property + "}";
  }
}
