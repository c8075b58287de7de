package dev.howdah.history;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.history.Reference.Newest;
import dev.howdah.history.Reference.Version;
import dev.howdah.history.Reference.Versions;
import dev.howdah.testing.Project;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A model with every kind, every merge mode and an export over a random source, and what the
 * reference says its lake must hold.
 */
final class RandomLake {
  /** New York's clocks go back two days after this. */
  private static final Instant FIRST_DAY = Instant.parse("2022-11-04T06:00:00Z");

  private static final String TABLES =
      """
      history: {kind: scd2, from: db.items, key: [region, item], changed_at: changed, track: amount}
      closing: {kind: scd2, from: db.items, key: [region, item], changed_at: changed, track: amount, deletes: apply}
      logged: {kind: scd1, from: db.items, key: [region, item], changed_at: changed, deletes: apply, merge: append, surrogate_key: sk}
      orders: {kind: scd1, from: db.orders, changed_at: changed, format: orc}
      mirror: {kind: copy, from: db.items}
      events: {kind: append, from: db.events, increasing: number}
      sales:
        kind: fact
        from: db.sales
        changed_at: changed
        event_time: happened
        lookups:
          history_key: {dimension: history, by: [region, item], take: {price: amount, item_note: note}}
          logged_key: {dimension: logged, by: [region, item]}
        derive:
          total: {type: bigint, sql: price * amount}
      lines:
        kind: fact
        from: db.sales
        changed_at: changed
        deletes: apply
        event_time: ordered
        lookups:
          order: {dimension: orders, by: link, take: {ordered: happened, order_region: region}}
          closing_key: {dimension: closing, by: [order_region, item], take: {price: amount}}
      accounts: {kind: scd1, from: db.accounts, changed_at: changed, merge: sqoop}
      adopted: {kind: scd2, from: db.versions, key: item, history: {surrogate_key: number, valid_from: happened, valid_to: changed}}
      rates: {kind: file, path: rates.psv, key: code}
      requests: {kind: log, path: logs/, pattern: '(?<time>\\S+ \\S+) (?<page>\\S+)', event_time: time, max_rejects: 1000}
      days: {kind: calendar, first: 2022-11-01, last: %s}
      totals: {kind: sql, query: "SELECT event_date, count(*) AS sale_count FROM sales GROUP BY event_date"}
      """;

  /** The tables that need no other table. */
  static final List<String> ROOT_TABLES =
      List.of(
          "history closing logged orders mirror events accounts adopted rates requests days"
              .split(" "));

  static final List<String> FACTS = List.of("sales", "lines");
  static final String MART = "totals";
  static final String EXPORT = "export-totals";

  final Project project;

  private final RandomSource source;
  private final RandomFiles files;
  private final Newest accounts = new Newest(SourceRow::number, false);
  private final Versions history = new Versions(false);
  private final Versions closing = new Versions(true);
  private final Newest logged = new Newest(SourceRow::itemKey, true);
  private final Newest orders = new Newest(SourceRow::number, false);
  private final Newest sales = new Newest(SourceRow::number, false);
  private final Newest lines = new Newest(SourceRow::number, true);
  private final Set<SourceRow> events = new HashSet<>();

  /** What each surrogate key has ever stood for. */
  private final Map<String, Object> meanings = new HashMap<>();

  private Instant now = FIRST_DAY;

  RandomLake(Project project, long seed) throws SQLException {
    this.project = project.sql("CREATE TABLE report (event_date VARCHAR(10), sale_count INT)");
    this.files = new RandomFiles(project.folder(), seed);
    this.source = new RandomSource(seed);
  }

  /** The time of the run that follows the day just played. */
  String at() {
    return now.toString();
  }

  void playDay() throws IOException, SQLException {
    source.play(
        now, now, history.reader.watermark(), orders.reader.watermark(), sales.reader.watermark());
    files.playDay(now);
    now = now.plus(Duration.ofDays(1));
    project
        .tables(
            Reference.BUSINESS_ZONE.getId(),
            Reference.SOURCE_ZONE.getId(),
            TABLES.formatted(getLastDay()))
        .addExports("totals: {to: db.report}");
    try (Connection database = project.source()) {
      source.writeTo(database);
    }
  }

  private LocalDate getLastDay() {
    return LocalDate.ofInstant(now, ZoneOffset.UTC);
  }

  void loadReference() {
    accounts.load(source.accounts, now);
    history.load(source.items, now);
    closing.load(source.items, now);
    logged.load(source.items, now);
    orders.load(source.orders, now);
    sales.load(source.sales, now);
    lines.load(source.sales, now);
    events.addAll(source.events);
  }

  /** Compares every table with the reference, given a way to read the lake. */
  void assertMatchesReference(Rows lake) throws Exception {
    Map<Object, String> historyKeys = assertVersions(lake, "history", history);
    Map<Object, String> closingKeys = assertVersions(lake, "closing", closing);
    Map<Object, String> loggedKeys =
        assertKeyed(lake, "logged", logged.rows.values(), SourceRow::text, SourceRow::itemKey, "");
    assertRows(lake, "orders", orders.rows.values().stream().map(SourceRow::text));
    assertRows(lake, "mirror", source.items.stream().map(SourceRow::text));
    assertRows(lake, "events", events.stream().map(SourceRow::text));
    assertRows(lake, "accounts", accounts.rows.values().stream().map(SourceRow::text));
    assertAdoptedHistory(lake);
    assertFilesAndCalendar(lake);
    assertMartAndExport(lake);
    assertRows(
        lake,
        "sales",
        sales.rows.values().stream()
            .map(
                sale -> {
                  Optional<Version> version = history.find(sale);
                  Integer price = version.map(found -> found.row().amount()).orElse(null);
                  SourceRow item = sale.namesAnItem() ? logged.rows.get(sale.itemKey()) : null;
                  return sale.text()
                      + "|"
                      + SourceRow.line(
                          version.map(historyKeys::get).orElse("-1"),
                          price,
                          version.map(found -> found.row().note()).orElse(null),
                          loggedKeys.getOrDefault(item, "-1"),
                          price == null || sale.amount() == null
                              ? null
                              : Integer.valueOf(price * sale.amount()),
                          Reference.day(sale.happened()));
                }));
    assertRows(
        lake,
        "lines",
        lines.rows.values().stream()
            .map(
                line -> {
                  Optional<SourceRow> order = Optional.ofNullable(orders.rows.get(line.link()));
                  LocalDateTime ordered = order.map(SourceRow::happened).orElse(null);
                  String region = order.map(SourceRow::region).orElse(null);
                  Optional<Version> version =
                      closing.find(
                          new SourceRow(0, region, line.item(), null, null, null, ordered, null));
                  return line.text()
                      + "|"
                      + SourceRow.line(
                          ordered,
                          region,
                          version.map(closingKeys::get).orElse("-1"),
                          version.map(found -> found.row().amount()).orElse(null),
                          Reference.day(ordered));
                }));
  }

  private void assertAdoptedHistory(Rows lake) throws Exception {
    Stream<Version> versions =
        source.versions.stream()
            .map(
                row ->
                    new Version(
                        row,
                        Reference.instant(row.happened()),
                        row.changed() == null ? Reference.OPEN : Reference.instant(row.changed())));
    String unknownMember =
        "-1" + "|NULL".repeat(7) + "|" + SourceRow.line(Reference.FIRST, Reference.OPEN, true);
    assertRows(
        lake, "adopted", Stream.concat(versions.map(Version::text), Stream.of(unknownMember)));
  }

  private void assertFilesAndCalendar(Rows lake) throws Exception {
    assertRows(lake, "rates", files.rates.stream());
    assertThat(lake.of("SELECT `time`, page, event_date FROM requests"))
        .containsExactlyInAnyOrderElementsOf(files.requests);
    assertThat(lake.of("SELECT reason FROM requests_rejects")).hasSize(files.countInvalidLines());
    assertThat(lake.of("SELECT days_key, day_date FROM days WHERE days_key > 0"))
        .containsExactlyInAnyOrderElementsOf(
            LocalDate.of(2022, 11, 1)
                .datesUntil(getLastDay().plusDays(1))
                .map(day -> day.toString().replace("-", "") + "|" + day)
                .toList());
  }

  private void assertMartAndExport(Rows lake) throws Exception {
    List<String> totals =
        sales.rows.values().stream()
            .collect(groupingBy(sale -> Reference.day(sale.happened()), counting()))
            .entrySet()
            .stream()
            .map(day -> day.getKey() + "|" + day.getValue())
            .toList();
    assertRows(lake, MART, totals.stream());
    assertThat(project.querySource("SELECT * FROM report"))
        .containsExactlyInAnyOrderElementsOf(
            totals.stream().map(row -> row.replace("0000-00-00", "NULL")).toList());
  }

  interface Rows {
    List<String> of(String sql) throws Exception;
  }

  private void assertRows(Rows lake, String table, Stream<String> expected) throws Exception {
    assertThat(lake.of("SELECT * FROM `" + table + "`"))
        .as("%s at %s", table, now)
        .containsExactlyInAnyOrderElementsOf(expected.toList());
  }

  private Map<Object, String> assertVersions(Rows lake, String table, Versions expected)
      throws Exception {
    return assertKeyed(
        lake,
        table,
        expected.byKey.values().stream().flatMap(List::stream).toList(),
        Version::text,
        version -> version.row().itemKey() + version.from(),
        "|" + SourceRow.line(Reference.FIRST, Reference.OPEN, true));
  }

  /**
   * Checks a table whose first column is its surrogate key, and returns the key of each expected
   * row.
   */
  private <T> Map<Object, String> assertKeyed(
      Rows lake,
      String table,
      Collection<T> expected,
      Function<T, String> text,
      Function<T, Object> meaning,
      String unknownEnd)
      throws Exception {
    List<String> rows = new ArrayList<>(lake.of("SELECT * FROM " + table));
    assertThat(rows.stream().map(row -> row.split("\\|", 2)[0]))
        .as("surrogate keys of %s", table)
        .doesNotHaveDuplicates();
    assertThat(rows.remove("-1" + "|NULL".repeat(8) + unknownEnd))
        .as("%s has its unknown member", table)
        .isTrue();
    assertThat(rows.stream().map(row -> row.split("\\|", 2)[1]))
        .as("%s at %s", table, now)
        .containsExactlyInAnyOrderElementsOf(expected.stream().map(text).toList());
    Map<String, String> keyOfText = new HashMap<>();
    rows.forEach(row -> keyOfText.put(row.split("\\|", 2)[1], row.split("\\|", 2)[0]));
    Map<Object, String> keys = new HashMap<>();
    for (T row : expected) {
      String key = keyOfText.get(text.apply(row));
      keys.put(row, key);
      assertThat(meanings.computeIfAbsent(table + key, any -> meaning.apply(row)))
          .as("key %s of %s", key, table)
          .isEqualTo(meaning.apply(row));
    }
    return keys;
  }
}
