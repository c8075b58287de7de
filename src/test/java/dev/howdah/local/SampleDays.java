package dev.howdah.local;

import dev.howdah.testing.Project;
import dev.howdah.testing.Sample;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * Loads days of the sample and writes every row of the lake to a file. A JVM serves one lake with
 * one set of actions, so this is a program.
 */
final class SampleDays {
  private static final int DAYS = 2;

  private SampleDays() {}

  public static void main(String[] args) {
    // The engines take over the console.
    PrintStream console = System.err;
    int status = 0;
    try {
      Files.write(Path.of(args[0]), loadAndRead());
    } catch (Exception | Error e) {
      e.printStackTrace(console);
      status = 1;
    }
    Runtime.getRuntime().halt(status);
  }

  /** The sample's model with an H2 database as its source, which holds the first day. */
  static Project project() throws Exception {
    Project project = Sample.copy(new Project("sample_days", List.of()));
    Files.delete(project.folder().resolve("schema.lock.yaml"));
    project
        .edit("jdbc:mysql://db.example.com/sales", sourceUrl(project))
        .edit("    user: etl\n    password_file: secrets/oltp\n", "");
    changeSource(project, 1);
    return project;
  }

  private static String sourceUrl(Project project) {
    return "jdbc:h2:" + project.folder().resolve("source") + ";MODE=MySQL;DATABASE_TO_LOWER=TRUE";
  }

  private static void changeSource(Project project, int day) throws Exception {
    try (Connection source = DriverManager.getConnection(sourceUrl(project));
        Statement statement = source.createStatement()) {
      statement.execute(Files.readString(Sample.FOLDER.resolve("day" + day + ".sql")));
    }
  }

  private static List<String> loadAndRead() throws Exception {
    Project project = project();
    for (int day = 1; day <= DAYS; day++) {
      if (day > 1) {
        changeSource(project, day);
      }
      project.run("2026-03-0" + (2 + day) + "T02:00-05:00").succeeded();
    }
    if (System.getProperty(OlderHive.RELEASE) != null) {
      return OlderHive.inSession(Map.of(), SampleDays::read);
    }
    try (Connection hive = EmbeddedHive.connect()) {
      return read(hive);
    }
  }

  /** Hive's version, then the rows, each after its table's name. */
  private static List<String> read(Connection hive) throws SQLException {
    List<String> lines = new ArrayList<>();
    try (Statement statement = hive.createStatement()) {
      lines.addAll(rowsOf(statement.executeQuery("SELECT version()")));
      statement.execute("USE sales_analytics");
      for (String table : rowsOf(statement.executeQuery("SHOW TABLES"))) {
        rowsOf(statement.executeQuery("SELECT * FROM " + table))
            .forEach(row -> lines.add(table + ": " + row));
      }
    }
    return lines;
  }

  static List<String> rowsOf(ResultSet result) throws SQLException {
    List<String> rows = new ArrayList<>();
    while (result.next()) {
      StringJoiner row = new StringJoiner("|");
      for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
        row.add(result.getString(column));
      }
      rows.add(row.toString());
    }
    return rows;
  }
}
