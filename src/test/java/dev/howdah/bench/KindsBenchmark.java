package dev.howdah.bench;

import static java.util.stream.Collectors.joining;

import dev.howdah.sqoop.Database;
import dev.howdah.testing.MariaDb;
import dev.howdah.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Every kind, an export and the other commands, on one table of a given size. */
final class KindsBenchmark {
  private static final String MODEL =
      """
      tables:
        k_copy: {kind: copy, from: db.t}
        k_append: {kind: append, from: db.t, increasing: id}
        k_scd1: {kind: scd1, from: db.t, changed_at: changed}
        k_scd1_append: {kind: scd1, from: db.t, changed_at: changed, merge: append}
        k_scd1_sqoop: {kind: scd1, from: db.t, changed_at: changed, merge: sqoop}
        k_scd2: {kind: scd2, from: db.t, changed_at: changed}
        k_fact: {kind: fact, from: db.t, changed_at: changed, event_time: changed}
        k_file: {kind: file, path: t.csv, key: id}
        k_log: {kind: log, path: logs/, pattern: combined}
        k_sql: {kind: sql, query: "SELECT id, amount FROM k_scd1"}
      exports:
        k_sql: {to: db.exported, key: id}
      """;
  private static final List<String> TABLES =
      Pattern.compile("(k_\\w+): \\{kind")
          .matcher(MODEL)
          .results()
          .map(match -> match.group(1))
          .toList();
  private static final String LOG_LINE =
      """
      SELECT CONCAT('10.0.0.', id %% 250, ' - - [', DATE_FORMAT(changed, '%%d/%%b/%%Y:%%T'), ' +0000] "GET /', name, ' HTTP/1.1" 200 ', id, ' "-" "curl/8"')
      FROM t WHERE id >= %d""";

  private final Workbench bench;
  private final long rows;

  KindsBenchmark(long rows) throws IOException, InterruptedException, SQLException {
    this.rows = rows;
    bench = Workbench.of("kinds_" + rows, MODEL);
  }

  void run() throws IOException, InterruptedException, SQLException {
    bench
        .source()
        .execute(
            """
        CREATE TABLE t (id INT PRIMARY KEY, name VARCHAR(40), amount DECIMAL(10,2), changed DATETIME, INDEX (changed));
        CREATE TABLE exported (id INT PRIMARY KEY, amount DECIMAL(10,2))""");
    add(1, rows, "2026-02-01", 28);
    System.out.printf("%d rows%n", rows);
    print("sync", bench.time("sync").seconds());
    List<Double> initial = loadEach("2026-03-01T00:00Z");
    long before = bench.bytes("k_scd1_append");
    add(rows + 1, rows + rows / 100, "2026-03-01", 1);
    List<Double> daily = loadEach("2026-03-02T00:00Z");
    for (int index = 0; index < initial.size(); index++) {
      System.out.printf(
          Locale.ROOT,
          "%-24s %8.1f s at first %8.1f s for 1%% more%n",
          index < TABLES.size() ? TABLES.get(index) : "export",
          initial.get(index),
          daily.get(index));
    }
    System.out.printf(
        Locale.ROOT,
        "merge: append wrote %.1f%% of the table's bytes for 1%% of its rows%n",
        100.0 * (bench.bytes("k_scd1_append") - before) / before);
    bench.assertSame(
        TABLES.stream()
            .map(
                table ->
                    "SELECT count(*) n FROM "
                        + table
                        + (table.equals("k_scd2") ? " WHERE id > 0" : ""))
            .collect(joining(" UNION ALL ", "SELECT min(n), max(n) FROM (", ") counts")),
        "SELECT (SELECT count(*) FROM t), (SELECT count(*) FROM exported)");
    otherCommands();
  }

  /** Adds rows, spread over some days, to the source, the file and the log. */
  private void add(long first, long last, String day, int days) throws IOException, SQLException {
    Database source = bench.source();
    source.execute(
        "INSERT INTO t SELECT seq, MD5(seq), seq %% 9973 / 100, '%1$s' + INTERVAL (seq - %2$d) * %3$d DIV %4$d SECOND FROM seq_%2$d_to_%5$d"
            .formatted(day, first, days * 86_400, last - first + 1, last));
    Path folder = bench.model().getParent();
    Files.write(
        folder.resolve("t.csv"),
        source.query(
            "SELECT 'id,name,amount,changed' UNION ALL SELECT CONCAT_WS(',', id, name, amount, changed) FROM t"));
    Files.write(
        Files.createDirectories(folder.resolve("logs")).resolve(day + ".log"),
        source.query(LOG_LINE.formatted(first)));
  }

  private List<Double> loadEach(String at) throws IOException, InterruptedException {
    List<Double> seconds = new ArrayList<>();
    for (String table : Stream.concat(TABLES.stream(), Stream.of("export-k_sql")).toList()) {
      seconds.add(bench.time("run", "--exports", "--only", table, "--at", at).seconds());
    }
    return seconds;
  }

  private void otherCommands() throws IOException, InterruptedException {
    MariaDb server = bench.source().server();
    print(
        "init",
        Howdah.run(
                "init",
                "--connect",
                server.url(bench.source().name()),
                "--username",
                server.user(),
                "--password-file",
                server.passwordFile().toString(),
                "--out",
                Scratch.newFolder("init-").resolve("model.yaml").toString())
            .seconds());
    print("status", bench.time("status").seconds());
    print("plan", bench.time("plan").seconds());
    String page = Scratch.newFolder("report-").resolve("report.html").toString();
    print("report", bench.time("report", "--out", page).seconds());
    for (String format : List.of("table", "csv", "jsonl")) {
      print(
          "query, all as " + format,
          bench.time("query", "--format", format, "SELECT * FROM k_scd1").seconds());
    }
  }

  private static void print(String name, double seconds) {
    System.out.printf(Locale.ROOT, "%-24s %8.1f s%n", name, seconds);
  }
}
