package dev.howdah.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.model.Column;
import dev.howdah.model.Dialect;
import dev.howdah.model.Environment;
import dev.howdah.model.Export;
import dev.howdah.model.Kind;
import dev.howdah.model.LakeType;
import dev.howdah.model.LakeType.Simple;
import dev.howdah.model.RelationName;
import dev.howdah.model.SchemaAddress;
import dev.howdah.model.Settings;
import dev.howdah.model.Source;
import dev.howdah.model.TableInput;
import dev.howdah.plan.ExportStep;
import dev.howdah.plan.Place;
import java.time.ZoneId;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An export as the templates see it: the HiveQL that writes its rows, and the target's SQL. */
public record ExportSql(Export export, Settings settings, Environment environment) {
  /** Leaves room for the rest of a staging table's name within PostgreSQL's 63 characters. */
  private static final int LONGEST_HINT = 30;

  /** A column of the staging table, and the HiveQL for its text. */
  public record Staged(String name, String text) {}

  /**
   * An exported column.
   *
   * @param instant for a time, the text for a target that holds instants; else the same as plain
   */
  public record Field(ColumnSql column, boolean key, Staged plain, Staged instant) {
    /** Whether the staged text is hexadecimal. */
    public boolean hex() {
      return column.column().type() == Simple.STRING || column.column().type() == Simple.BINARY;
    }
  }

  public TableSql table() {
    return new TableSql(export.table(), settings);
  }

  public String dialect() {
    return export.source().dialect().name();
  }

  /** Needs no quotes in any database. The digest keeps two models' exports apart. */
  public String staging() {
    String table = export.table().name();
    return "howdah_export_"
        + table.substring(0, Math.min(table.length(), LONGEST_HINT))
        + "_"
        + Digest.of(settings.database() + "." + table + " " + export.target().label());
  }

  public String rowsFolder() {
    return Place.RAW.of(export.name());
  }

  public String countFolder() {
    return Place.WORK.of(export.name()) + "/" + ExportStep.COUNT;
  }

  /** Without its surrogate key the unknown member is a row of NULLs, which nothing refers to. */
  public @Nullable String omittedSurrogateKey() {
    return export
        .table()
        .kind()
        .surrogateKey()
        .filter(key -> !export.columns().contains(key))
        .map(key -> HiveQl.name(key.name()))
        .orElse(null);
  }

  public List<Field> fields() {
    return IntStream.range(0, export.columns().size())
        .mapToObj(index -> field(export.columns().get(index), "c" + (index + 1)))
        .toList();
  }

  public List<Staged> staged() {
    return fields().stream()
        .flatMap(field -> Stream.of(field.plain(), field.instant()).distinct())
        .toList();
  }

  /** The target in the database's SQL. */
  public String target() {
    return export.target().quoted(export.source().dialect());
  }

  public String targetLabel() {
    return literal(export.target().label());
  }

  public String targetName() {
    return literal(export.target().name());
  }

  public @Nullable String targetSchema() {
    return export.target().schema().map(this::literal).orElse(null);
  }

  /**
   * A literal for each relation that the model reads from the target's database: its quoted schema
   * and name, in lower case.
   */
  public List<String> inputNames() {
    SchemaAddress target = parseAddress(export.source(), export.target());
    Set<String> names = new TreeSet<>();
    for (TableInput input : export.modelInputs()) {
      SchemaAddress address = parseAddress(input.source(), input.relation());
      if (address.sharesDatabase(target)) {
        for (String schema : address.schemas()) {
          String name =
              new RelationName(Optional.of(schema), input.relation().name())
                  .quoted(export.source().dialect());
          names.add(literal(name.toLowerCase(Locale.ROOT)));
        }
      }
    }
    return List.copyOf(names);
  }

  private SchemaAddress parseAddress(Source source, RelationName relation) {
    return SchemaAddress.parse(
        environment.access(source).url(), relation.schema(), settings.folder());
  }

  private Field field(Column column, String name) {
    ColumnSql sql = ColumnSql.of(column);
    Staged plain = new Staged(name, text(sql));
    // The target's type is known only when the export runs, so a time travels in both readings.
    String utc = column.type().isTime() ? asText(sql.startInUtc()) : plain.text();
    return new Field(
        sql,
        export.key().contains(column),
        plain,
        utc.equals(plain.text()) ? plain : new Staged(name + "_utc", utc));
  }

  private String text(ColumnSql sql) {
    LakeType type = sql.column().type();
    ZoneId zone = export.source().zone();
    if (type == Simple.TIMESTAMP && !sql.column().zone().equals(zone)) {
      return asText(ColumnSql.fromUtc(sql.startInUtc(), zone));
    }
    if (type == Simple.STRING && isPartitionDay(sql.column())) {
      return "hex(if(%1$s = '0000-00-00', cast(NULL AS string), %1$s))".formatted(sql.ref());
    }
    if (type == Simple.STRING) {
      return "hex(" + sql.ref() + ")";
    }
    return type == Simple.BOOLEAN ? asText("cast(" + sql.ref() + " AS int)") : sql.text();
  }

  /** A fact's partition, or what a table made from others has taken of it. */
  private boolean isPartitionDay(Column column) {
    return column.name().equals(Column.EVENT_DATE)
        && (export.table().kind() instanceof Kind.Fact || !export.table().needs().isEmpty());
  }

  private static String asText(String value) {
    return "cast(" + value + " AS string)";
  }

  /** Text that stays text whatever the session makes of backslashes, and within dollar quotes. */
  private String literal(String text) {
    if (text.matches("[\\w .`\"-]*") || export.source().dialect() == Dialect.H2) {
      return "'" + text.replace("'", "''") + "'";
    }
    String hex = HexFormat.of().formatHex(text.getBytes(UTF_8));
    return export.source().dialect() == Dialect.MYSQL
        ? "_utf8mb4 x'" + hex + "'"
        : "convert_from(decode('" + hex + "', 'hex'), 'UTF8')";
  }
}
