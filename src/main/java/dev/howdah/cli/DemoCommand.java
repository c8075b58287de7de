package dev.howdah.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.job.JobException;
import dev.howdah.job.RunRequest;
import dev.howdah.model.Settings;
import dev.howdah.model.bind.ModelFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "demo",
    description =
        "Loads three days of the car-sales sample from an embedded database, and prints a report.",
    footer = "howdah demo my-demo")
final class DemoCommand extends BaseCommand {
  private static final String MARKER = "README.txt";
  private static final String MARKER_TEXT =
      "Written by 'howdah demo', which starts this folder's model, source and lake afresh each time.\n";
  private static final String SOURCE_SETTINGS = ";MODE=MySQL;DATABASE_TO_LOWER=TRUE";
  private static final LocalDate FIRST_DAY = LocalDate.of(2026, 3, 2);
  private static final int DAYS = 3;

  private static final String REPRICED_CAR =
      """
      SELECT s.id AS sale, s.txn_date AS sold_at, concat(p.make, ' ', p.model) AS car, s.product_key AS version,
        s.unit_price AS price_then, today.price AS price_now, s.quantity, s.discount, s.net_amount
      FROM fact_sales s
      JOIN dim_product p ON p.product_key = s.product_key
      JOIN dim_product today ON today.id = p.id AND today.is_current
      WHERE p.id = 1
      ORDER BY sold_at""";

  private static final String REVENUE =
      """
      SELECT s.event_date AS business_day, count(*) AS sales, sum(s.quantity) AS cars, sum(s.net_amount) AS revenue
      FROM fact_sales s
      GROUP BY s.event_date
      ORDER BY business_day""";

  private static final String INTEREST =
      "SELECT car, page_views, cars_sold FROM mart_interest ORDER BY page_views DESC, car LIMIT 5";

  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description = "Where the model, source and lake go (default: howdah-demo).")
  private Path folder = Path.of("howdah-demo");

  @Override
  public Integer call() throws Exception {
    Path model = setUp();
    Site site = new Site.Local(folder.resolve(Site.Local.FOLDER));
    Settings settings = ModelFile.read(model).spec().settings();
    for (int number = 1; number <= DAYS; number++) {
      LocalDate day = FIRST_DAY.plusDays(number - 1);
      err()
          .println(
              (number > 1 ? "\n" : "")
                  + "Day "
                  + number
                  + " of "
                  + DAYS
                  + ": "
                  + day
                  + (number == 1 ? ", the initial load" : ""));
      changeSource(sample("day" + number + ".sql"));
      String log = "logs/access-day" + number + ".log";
      Files.writeString(folder.resolve(log), sample(log));
      Instant at = settings.schedule().timeOn(day.plusDays(1), settings.zone());
      RunRequest request = RunRequest.of(at);
      if (new Loader(site, err(), err()).load(ModelFile.read(model), any -> request) != Exit.DONE) {
        return Exit.FAILED;
      }
    }
    report(site, settings, "Revenue by day", REVENUE);
    report(site, settings, "The cars most looked at on the web", INTEREST);
    report(
        site,
        settings,
        "One car was repriced twice, and each sale keeps the price of its time",
        REPRICED_CAR);
    err().println("\nLook around with: howdah query " + model + " \"SELECT * FROM dim_product\"");
    return Exit.DONE;
  }

  private Path setUp() throws IOException, UsageException {
    Path marker = folder.resolve(MARKER);
    boolean isOurs = Files.exists(marker) && Files.readString(marker).equals(MARKER_TEXT);
    if (Files.exists(folder) && !isOurs && !PathUtils.isEmptyDirectory(folder)) {
      throw new UsageException(
          folder + " holds other files. Name a new or empty folder for the demo.");
    }
    Files.createDirectories(folder);
    Files.writeString(marker, MARKER_TEXT);
    for (String earlier : List.of(Site.Local.FOLDER, "source.mv.db", "schema.lock.yaml", "logs")) {
      if (Files.exists(folder.resolve(earlier))) {
        PathUtils.delete(folder.resolve(earlier));
      }
    }
    Files.createDirectory(folder.resolve("logs"));
    Files.writeString(folder.resolve("dates.psv"), sample("dates.psv"));
    String model =
        sample("model.yaml")
            .replaceFirst(
                "url: jdbc:mysql:.*\n.*user:.*\n.*password_file:.*",
                "url: jdbc:h2:./source" + SOURCE_SETTINGS)
            .replaceFirst("(?s)\nenvironments:.*", "");
    return Files.writeString(folder.resolve("model.yaml"), model);
  }

  private void changeSource(String script) throws SQLException {
    try (Connection source =
            DriverManager.getConnection(
                "jdbc:h2:" + folder.toAbsolutePath().resolve("source") + SOURCE_SETTINGS);
        Statement statement = source.createStatement()) {
      statement.execute(script);
    }
  }

  private void report(Site site, Settings settings, String title, String sql)
      throws IOException, JobException {
    out().println("\n" + title + "\n");
    QueryCommand.print(
        site,
        Optional.of(settings.database()),
        sql,
        new ResultPrinter(ResultPrinter.Format.TABLE, out()));
  }

  private static String sample(String name) throws IOException {
    try (InputStream file =
        Objects.requireNonNull(DemoCommand.class.getResourceAsStream("sample/" + name))) {
      return new String(file.readAllBytes(), UTF_8);
    }
  }
}
