package dev.howdah.model;

import dev.howdah.model.LakeType.Simple;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** A kind of source database: its URLs, its quoting and its types. */
public enum Dialect {
  /** MySQL and MariaDB. The server makes every risky conversion, since drivers change values. */
  MYSQL("jdbc:mysql:", "`") {
    private static final String TEXT = "CAST({} AS CHAR)";
    private static final String ZERO_AS_NULL = "IF({} = 0, NULL, CAST({} AS CHAR))";
    private static final String UTC = "time_zone='%2B00:00'";

    @Override
    public Optional<ColumnMapping> mapping(String type) {
      boolean unsigned = type.endsWith(" unsigned");
      return Optional.ofNullable(
          switch (type.split("[( ]", -1)[0]) {
            case "tinyint", "year" -> ColumnMapping.of("{}+0", StagedType.INT, Simple.INT);
            case "smallint", "mediumint" -> ColumnMapping.of("{}", StagedType.INT, Simple.INT);
            case "int" ->
                unsigned
                    ? ColumnMapping.of("{}", StagedType.LONG, Simple.BIGINT)
                    : ColumnMapping.of("{}", StagedType.INT, Simple.INT);
            case "bigint" ->
                unsigned ? beyondLong() : ColumnMapping.of("{}", StagedType.LONG, Simple.BIGINT);
            case "bit" ->
                type.equals("bit(64)")
                    ? beyondLong()
                    : ColumnMapping.of("{}+0", StagedType.LONG, Simple.BIGINT);
            case "float" -> ColumnMapping.of("{}+0e0", StagedType.DOUBLE, Simple.FLOAT);
            case "double" -> ColumnMapping.of("{}", StagedType.DOUBLE, Simple.DOUBLE);
            case "decimal" -> decimal(TEXT, type.replace(" unsigned", ""));
            case "date" -> ColumnMapping.of(ZERO_AS_NULL, StagedType.STRING, Simple.DATE);
            case "datetime" -> ColumnMapping.of(ZERO_AS_NULL, StagedType.STRING, Simple.TIMESTAMP);
            case "timestamp" ->
                ColumnMapping.of(ZERO_AS_NULL, StagedType.STRING, Simple.TIMESTAMP).asInstant();
            case "time", "uuid", "inet4", "inet6" ->
                ColumnMapping.of(TEXT, StagedType.STRING, Simple.STRING);
            case "char",
                "varchar",
                "tinytext",
                "text",
                "mediumtext",
                "longtext",
                "enum",
                "set",
                "json" ->
                ColumnMapping.of("CONVERT({} USING utf8mb4)", StagedType.STRING, Simple.STRING);
            case "binary", "varbinary", "tinyblob", "blob", "mediumblob", "longblob", "geometry" ->
                ColumnMapping.of("{}", StagedType.BYTES, Simple.BINARY);
            default -> null;
          });
    }

    private ColumnMapping beyondLong() {
      return decimal("CAST({}+0 AS CHAR)", "decimal(20,0)");
    }

    @Override
    public String hex(String value, StagedType type) {
      return "HEX(" + value + ")";
    }

    @Override
    public String undated(String column) {
      return column + " IS NULL OR " + column + " = 0";
    }

    @Override
    public String sessionUrl(String url, Path folder) {
      String result = url;
      if (!result.contains("characterEncoding=")) {
        result += (result.contains("?") ? "&" : "?") + "characterEncoding=UTF-8";
      }
      return result.contains("sessionVariables=")
          ? result.replaceFirst("sessionVariables=[^&]*", "$0," + UTC)
          : result + "&sessionVariables=" + UTC;
    }
  },

  /** The driver puts each session in its JVM's zone, so no query may rely on the session's. */
  POSTGRESQL("jdbc:postgresql:", "\"") {
    private static final String TEXT = "CAST({} AS text)";

    @Override
    public Optional<ColumnMapping> mapping(String type) {
      return Optional.ofNullable(
          switch (type.split("\\(", -1)[0]) {
            case "int2", "int4" -> ColumnMapping.of("{}", StagedType.INT, Simple.INT);
            case "int8" -> ColumnMapping.of("{}", StagedType.LONG, Simple.BIGINT);
            case "oid" -> ColumnMapping.of("CAST({} AS int8)", StagedType.LONG, Simple.BIGINT);
            case "bool" -> ColumnMapping.of("CAST({} AS int4)", StagedType.INT, Simple.BOOLEAN);
            case "float4" ->
                ColumnMapping.of("CAST({} AS float8)", StagedType.DOUBLE, Simple.FLOAT);
            case "float8" -> ColumnMapping.of("{}", StagedType.DOUBLE, Simple.DOUBLE);
            case "numeric" -> decimal(TEXT, type.equals("numeric") ? "decimal(38,18)" : type);
            case "money" -> decimal("CAST(CAST({} AS numeric) AS text)", "decimal(19,2)");
            case "date" -> ColumnMapping.of(TEXT, StagedType.STRING, Simple.DATE);
            case "timestamp" -> ColumnMapping.of(TEXT, StagedType.STRING, Simple.TIMESTAMP);
            case "timestamptz" ->
                ColumnMapping.of(
                        "CAST({} AT TIME ZONE 'UTC' AS text)", StagedType.STRING, Simple.TIMESTAMP)
                    .asInstant();
            case "bytea" -> ColumnMapping.of("{}", StagedType.BYTES, Simple.BINARY);
            // A cast would add /32 to a host's address.
            case "inet" -> ColumnMapping.of("abbrev({})", StagedType.STRING, Simple.STRING);
            case "text",
                "varchar",
                "bpchar",
                "name",
                "char",
                "citext",
                "enum",
                "uuid",
                "json",
                "jsonb",
                "time",
                "timetz",
                "interval",
                "array",
                "other" ->
                ColumnMapping.of(TEXT, StagedType.STRING, Simple.STRING);
            default -> null;
          });
    }

    @Override
    public String hex(String value, StagedType type) {
      return (type == StagedType.BYTES
              ? "encode(%s, 'hex')"
              : "encode(convert_to(%s, 'UTF8'), 'hex')")
          .formatted(value);
    }

    @Override
    public String utcSuffix() {
      return "+00";
    }

    @Override
    public int longestAlias() {
      return 63;
    }

    /** No URL can set the zone. The server evaluates this once, before it reads the first row. */
    @Override
    public Optional<String> sessionCondition() {
      return Optional.of(
          "(SELECT set_config('TimeZone', 'UTC', true)"
              + " || set_config('extra_float_digits', '3', true)) IS NOT NULL");
    }

    @Override
    public String sessionUrl(String url, Path folder) {
      return url;
    }
  },

  H2("jdbc:h2:", "\"") {
    private static final String TEXT = "CAST({} AS VARCHAR)";

    @Override
    public Optional<ColumnMapping> mapping(String type) {
      return Optional.ofNullable(
          switch (type.split("\\(", -1)[0]) {
            case "tinyint", "smallint", "integer" ->
                ColumnMapping.of("{}", StagedType.INT, Simple.INT);
            case "bigint" -> ColumnMapping.of("{}", StagedType.LONG, Simple.BIGINT);
            case "boolean" -> ColumnMapping.of("CAST({} AS INT)", StagedType.INT, Simple.BOOLEAN);
            case "real" ->
                ColumnMapping.of("CAST({} AS DOUBLE PRECISION)", StagedType.DOUBLE, Simple.FLOAT);
            case "double precision" -> ColumnMapping.of("{}", StagedType.DOUBLE, Simple.DOUBLE);
            case "decimal", "numeric", "decfloat" -> decimal(TEXT, type);
            case "date" -> ColumnMapping.of(TEXT, StagedType.STRING, Simple.DATE);
            case "timestamp" -> ColumnMapping.of(TEXT, StagedType.STRING, Simple.TIMESTAMP);
            case "timestamp with time zone" ->
                ColumnMapping.of(
                        "CAST(CAST({} AS TIMESTAMP(9)) AS VARCHAR)",
                        StagedType.STRING,
                        Simple.TIMESTAMP)
                    .asInstant();
            case "character", "character varying", "varchar_ignorecase" ->
                ColumnMapping.of("{}", StagedType.STRING, Simple.STRING);
            case "character large object", "time", "enum", "uuid", "json" ->
                ColumnMapping.of(TEXT, StagedType.STRING, Simple.STRING);
            case "binary", "binary varying", "binary large object" ->
                ColumnMapping.of("{}", StagedType.BYTES, Simple.BINARY);
            default -> null;
          });
    }

    @Override
    public String hex(String value, StagedType type) {
      return (type == StagedType.BYTES ? "RAWTOHEX(%s)" : "RAWTOHEX(STRINGTOUTF8(%s))")
          .formatted(value);
    }

    @Override
    public String sessionUrl(String url, Path folder) {
      String anchored =
          url.replaceFirst(
              "^jdbc:h2:(file:)?(?=\\.\\.?/)", Matcher.quoteReplacement("jdbc:h2:" + folder + "/"));
      return anchored + ";IFEXISTS=TRUE;TIME ZONE=UTC";
    }
  };

  /** How a URL may start, for messages. */
  public static final String URL_STARTS =
      "jdbc:mysql: (also for MariaDB), jdbc:postgresql: or jdbc:h2:";

  private final String urlPrefix;
  private final String quote;

  Dialect(String urlPrefix, String quote) {
    this.urlPrefix = urlPrefix;
    this.quote = quote;
  }

  public static Optional<Dialect> of(String url) {
    return Stream.of(values()).filter(dialect -> url.startsWith(dialect.urlPrefix)).findFirst();
  }

  /** The mapping for a type as the lock file spells it, or empty if there is none. */
  public abstract Optional<ColumnMapping> mapping(String type);

  /** Bytes, or a text's UTF-8, in hexadecimal. */
  public abstract String hex(String value, StagedType type);

  /** True for rows whose time column arrives as NULL. */
  public String undated(String column) {
    return column + " IS NULL";
  }

  /** What follows a time in a literal to make it UTC. */
  public String utcSuffix() {
    return "";
  }

  /** The most characters of a lake name that survive as a column's alias. */
  public int longestAlias() {
    return Names.MAX_LENGTH;
  }

  /** A condition that is always true, and makes the settings that the URL cannot carry. */
  public Optional<String> sessionCondition() {
    return Optional.empty();
  }

  /** The URL with the settings that the mappings rely on; a relative path starts at the folder. */
  public abstract String sessionUrl(String url, Path folder);

  public String quote(String name) {
    return quote + name.replace(quote, quote + quote) + quote;
  }

  /** A decimal too wide for Hive keeps every digit as text. */
  private static ColumnMapping decimal(String select, String type) {
    return ColumnMapping.of(select, StagedType.STRING, LakeType.parse(type).orElse(Simple.STRING));
  }
}
