package dev.howdah.transfer.args;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The options that howdah knows. */
public enum Flag {
  CONNECT(Topic.LOGIN, "URL", "The database's JDBC URL"),
  DRIVER(Topic.LOGIN, "CLASS", "A JDBC driver on HADOOP_CLASSPATH"),
  USERNAME(Topic.LOGIN, "NAME", "The database user"),
  PASSWORD(Topic.LOGIN, "TEXT", "The password, which other users can see in the process list"),
  PASSWORD_FILE(Topic.LOGIN, "FILE", "A file that holds the password"),
  ASK_PASSWORD(Topic.LOGIN, "", "Ask for the password", "P"),
  SCHEMA(Topic.LOGIN, "NAME", "The schema of the tables; also after --"),

  TABLE(Topic.TABLE, "NAME", "The table"),
  COLUMNS(Topic.COLUMNS, "A,B", "The columns, in the files' order"),
  QUERY(Topic.QUERY, "SQL", "The statement; an import needs $CONDITIONS in it", "query", "e"),
  EXCLUDE_TABLES(Topic.ALL_TABLES, "A,B", "Tables to leave out"),

  WHERE(Topic.ONE_IMPORT, "SQL", "Only the table's rows that meet this condition"),
  SPLIT_BY(Topic.ONE_IMPORT, "COLUMN", "What divides the rows; default the primary key"),
  BOUNDARY_QUERY(Topic.ONE_IMPORT, "SQL", "Gives the least and greatest split value to import"),
  APPEND(Topic.ONE_IMPORT, "", "Add files to a folder that exists"),
  INCREMENTAL(Topic.ONE_IMPORT, "MODE", "append or lastmodified"),
  CHECK_COLUMN(Topic.ONE_IMPORT, "COLUMN", "The column that shows which rows are new"),
  LAST_VALUE(Topic.ONE_IMPORT, "VALUE", "Where the previous import ended"),
  HIVE_TABLE(Topic.ONE_IMPORT, "NAME", "The Hive table; default the source's name"),
  TARGET_DIR(Topic.TARGET, "DIR", "The folder to write"),
  MERGE_KEY(Topic.TARGET, "COLUMN", "A new row replaces the old one with the same value"),

  WAREHOUSE_DIR(Topic.IMPORT, "DIR", "The parent of a folder for each table"),
  DELETE_TARGET_DIR(Topic.IMPORT, "", "Replace a folder that exists"),
  AUTORESET_TO_ONE_MAPPER(Topic.IMPORT, "", "Use one mapper for a table without a primary key"),
  AS_TEXTFILE(Topic.IMPORT, "", "Write delimited text (the default)"),
  AS_AVRODATAFILE(Topic.IMPORT, "", "Write Avro"),
  AS_PARQUETFILE(Topic.IMPORT, "", "Write Parquet"),
  COMPRESS(Topic.IMPORT, "", "Compress the files", "compress", "z"),
  COMPRESSION_CODEC(Topic.IMPORT, "CODEC", "gzip, deflate, snappy or bzip2, or Hadoop's class"),
  HIVE_IMPORT(Topic.IMPORT, "", "Load a Hive table"),
  HIVE_DATABASE(Topic.IMPORT, "NAME", "The Hive database"),
  HIVE_OVERWRITE(Topic.IMPORT, "", "Replace the rows of the Hive table or partition"),
  CREATE_HIVE_TABLE(Topic.IMPORT, "", "Fail if the Hive table exists"),
  HIVE_PARTITION_KEY(Topic.IMPORT, "NAME", "The Hive table's partition column"),
  HIVE_PARTITION_VALUE(Topic.IMPORT, "TEXT", "The partition to load"),
  HIVE_DROP_IMPORT_DELIMS(Topic.IMPORT, "", "Remove \\n, \\r and \\001 from text"),
  HIVE_DELIMS_REPLACEMENT(Topic.IMPORT, "TEXT", "Put this in place of \\n, \\r and \\001"),
  HS2_URL(Topic.IMPORT, "URL", "The HiveServer2 to load; default the local lake"),
  HS2_USER(Topic.IMPORT, "NAME", "The HiveServer2 user"),
  LAKE(Topic.IMPORT, "DIR", "The local lake; default .howdah"),

  NUM_MAPPERS(Topic.COPY, "N", "How many parts to import side by side", "num-mappers", "m"),
  MAP_COLUMN_JAVA(Topic.COPY, "A=TYPE", "String, Integer, Long, Float, Double or Boolean"),

  FIELDS_TERMINATED_BY(Topic.TEXT, "CHAR", "Default ,"),
  LINES_TERMINATED_BY(Topic.TEXT, "CHAR", "Default \\n"),
  ENCLOSED_BY(Topic.TEXT, "CHAR", "Goes around every value"),
  OPTIONALLY_ENCLOSED_BY(Topic.TEXT, "CHAR", "Goes around a value that holds a delimiter"),
  ESCAPED_BY(Topic.TEXT, "CHAR", "Goes before a special character"),
  MYSQL_DELIMITERS(Topic.TEXT, "", "Optionally enclosed by ' and escaped by \\"),
  NULL_STRING(Topic.TEXT, "TEXT", "NULL in a text column; default null"),
  NULL_NON_STRING(Topic.TEXT, "TEXT", "NULL in another column; default null"),
  INPUT_FIELDS_TERMINATED_BY(Topic.TEXT, "CHAR", "The same, for files that are read"),
  INPUT_LINES_TERMINATED_BY(Topic.TEXT, "CHAR", "Likewise"),
  INPUT_ENCLOSED_BY(Topic.TEXT, "CHAR", "Likewise"),
  INPUT_OPTIONALLY_ENCLOSED_BY(Topic.TEXT, "CHAR", "Likewise"),
  INPUT_ESCAPED_BY(Topic.TEXT, "CHAR", "Likewise"),
  INPUT_NULL_STRING(Topic.TEXT, "TEXT", "Likewise"),
  INPUT_NULL_NON_STRING(Topic.TEXT, "TEXT", "Likewise"),

  EXPORT_DIR(Topic.EXPORT, "DIR", "The folder, file or pattern to export"),
  UPDATE_KEY(Topic.EXPORT, "A,B", "Update the rows that match in these columns"),
  UPDATE_MODE(Topic.EXPORT, "MODE", "updateonly (the default) or allowinsert"),

  NEW_DATA(Topic.MERGE, "DIR", "The newer rows"),
  ONTO(Topic.MERGE, "DIR", "The older rows"),

  CREATE(Topic.JOB, "NAME", "Save the command line that follows --"),
  LIST(Topic.JOB, "", "List the saved jobs"),
  SHOW(Topic.JOB, "NAME", "Show a job and its last value"),
  EXEC(Topic.JOB, "NAME", "Run a job; options after -- replace its own"),
  DELETE(Topic.JOB, "NAME", "Delete a job"),

  VERBOSE(Topic.ALWAYS, "", "Show the stack trace of an error"),
  HELP(Topic.ALWAYS, "", "Show this text"),
  CONF(Topic.ALWAYS, "FILE", "A further Hadoop configuration file"),
  FS(Topic.ALWAYS, "URI", "The default file system");

  /** Options that the same tools take. */
  enum Topic {
    LOGIN,
    TABLE,
    COLUMNS,
    QUERY,
    ALL_TABLES,
    ONE_IMPORT,
    TARGET,
    IMPORT,
    COPY,
    TEXT,
    EXPORT,
    MERGE,
    JOB,
    ALWAYS
  }

  private final Topic topic;
  private final String valueName;
  private final String meaning;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> names;

  Flag(Topic topic, String valueName, String meaning, String... names) {
    this.topic = topic;
    this.valueName = valueName;
    this.meaning = meaning;
    this.names =
        names.length > 0
            ? List.of(names)
            : List.of(name().toLowerCase(Locale.ROOT).replace('_', '-'));
  }

  static Optional<Flag> named(String name) {
    for (Flag flag : values()) {
      if (flag.names.contains(name)) {
        return Optional.of(flag);
      }
    }
    return Optional.empty();
  }

  Topic topic() {
    return topic;
  }

  boolean takesValue() {
    return !valueName.isEmpty();
  }

  String helpLine() {
    return "  %-38s %s".formatted(this + " " + valueName, meaning);
  }

  @Override
  public String toString() {
    String name = names.get(0);
    return (name.length() == 1 ? "-" : "--") + name;
  }
}
