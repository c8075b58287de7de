package dev.howdah.plan;

/**
 * The files and folders of one table, relative to the lake's root. All but those under work/ are
 * part of the lake's format.
 */
public enum Place {
  /** All that the table owns, so that one rename can set it aside. */
  TABLE("tables/%s"),
  DATA(TABLE, "data"),
  REJECTS(TABLE, "rejects"),
  STATE(TABLE, "state"),
  STATE_SUMMARY(STATE, Place.SUMMARY),
  /** The query for the next import, under a digest of the definition that it was made for. */
  SAVED_QUERY(STATE, "query-{query}.options"),
  /** What tells a fact's next load which days to read, under a digest of what it was made for. */
  INDEX(STATE, "index-{index}"),
  INDEXED_DAYS(INDEX, "days"),
  /** The dimensions as the fact last looked them up. */
  INDEXED_LOOKUPS(INDEX, "lookups"),

  /** Impala could not be told of the commit that made this state. */
  STALE_IMPALA(STATE, "stale-impala"),
  /** Says that the mirror holds what this state was built from. Any commit takes it away. */
  MIRROR_IS_WHOLE(STATE, "mirror-{query}"),
  /** Where Sqoop merges. It can always be read again from the source. */
  MIRROR(TABLE, "mirror"),

  /** A candidate that has passed its checks. */
  PENDING(TABLE, "pending"),
  /** The commit marker: while it exists, the candidate must be applied before anything else. */
  PENDING_STATE(PENDING, "state"),
  PENDING_ROWS(PENDING, "rows"),
  PENDING_REJECTS(PENDING, "rejects"),
  PENDING_REPLACES(PENDING, "replaces"),
  PENDING_ADDS(PENDING, "adds"),
  PENDING_HAS_REJECTS(PENDING, "has-rejects"),
  PENDING_EMPTIES(PENDING, "empties"),
  PENDING_EMPTIED_DAYS(PENDING, "emptied-days.hql"),
  /** Exists once the table's name in Hive is known to be howdah's. */
  CATALOG(Place.CATALOGS + "/%s"),
  CATALOG_ENTRIES(CATALOG, "*"),
  /** Says which DDL the Hive table was last created from. */
  CATALOG_ENTRY(CATALOG, "{ddl}"),
  RETIRED_TABLES("retired"),
  RETIRED(RETIRED_TABLES, "%s-{job}"),

  /** The highest surrogate key of each retired generation. It outlives TABLE and RETIRED. */
  LAST_KEYS("last-keys/%s"),
  LAST_KEY(LAST_KEYS, "{job}"),

  /** Scratch files of the latest load. */
  WORK("work/%s"),
  /** The latest load ended well. */
  LOADED(WORK, "loaded"),
  /** Holds one sentence if the load must not go on. */
  REFUSAL(WORK, "refusal"),
  REFUSAL_FILE(REFUSAL, "0*"),
  /** The refusal under a name that suits an email's attachment. */
  REFUSAL_NOTE(WORK, "%s-refused.txt"),
  /** The step at which the load failed. */
  FAILED_STEP(WORK, "failed-{step}"),
  /** The failed step's error, where howdah watched the run. */
  CAUSE(WORK, "cause.txt"),
  /** Holds the table's highest surrogate key if the table must be retired. */
  STARTS_AFRESH(WORK, "starts-afresh"),
  STARTS_AFRESH_FILE(STARTS_AFRESH, "0*"),
  QUERY_OUTPUT(WORK, "query"),
  QUERY_OUTPUT_FILE(QUERY_OUTPUT, "0*"),
  QUERY(WORK, "query.options"),
  RAW(WORK, "raw"),
  RESULT(WORK, "result"),
  LOG_FILES(WORK, "log-files"),
  LOG_LINES(WORK, "log-lines"),
  LOG_ENDS(WORK, "log-ends"),
  CHANGES(WORK, "changes"),
  OUTCOMES(WORK, "outcomes"),
  NEAR_DAYS(WORK, "near-days"),
  QUESTIONS(WORK, "questions"),
  ANSWERS(WORK, "answers"),
  EMPTIED_OUTPUT(WORK, "emptied-days"),
  EMPTIED_OUTPUT_FILE(EMPTIED_OUTPUT, "0*"),
  /** Becomes PENDING by one rename. */
  CANDIDATE(WORK, "candidate"),
  CANDIDATE_STATE(CANDIDATE, "state"),
  CANDIDATE_QUERY(CANDIDATE_STATE, "query-{query}.options"),
  CANDIDATE_INDEX(CANDIDATE_STATE, "index-{index}"),
  CANDIDATE_DAYS(CANDIDATE_INDEX, "days"),
  LOOKUPS(CANDIDATE_INDEX, "lookups"),
  CANDIDATE_ROWS(CANDIDATE, "rows"),
  CANDIDATE_REJECTS(CANDIDATE, "rejects"),
  CANDIDATE_REPLACES(CANDIDATE, "replaces"),
  CANDIDATE_ADDS(CANDIDATE, "adds"),
  CANDIDATE_HAS_REJECTS(CANDIDATE, "has-rejects"),
  CANDIDATE_EMPTIES(CANDIDATE, "empties"),
  CANDIDATE_EMPTIED_DAYS(CANDIDATE, "emptied-days.hql");

  /** The folder in a state that holds its name=value lines. */
  public static final String SUMMARY = "summary";

  /** The folder of every table's {@link #CATALOG}. */
  public static final String CATALOGS = "catalog";

  private final String pattern;

  Place(String pattern) {
    this.pattern = pattern;
  }

  Place(Place parent, String child) {
    this(parent.pattern + "/" + child);
  }

  /** The path, in which the renderer replaces {query}, {ddl}, {index}, {job} and {step}. */
  public String of(String table) {
    return pattern.replace("%s", table);
  }
}
