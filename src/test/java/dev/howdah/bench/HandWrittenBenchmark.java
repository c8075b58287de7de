package dev.howdah.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.cluster.TestCluster;
import dev.howdah.testing.Project;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Date;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.OozieClientException;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.WorkflowJob;

/** A day of car sales on the test cluster: howdah's application against src/it/hand-written. */
final class HandWrittenBenchmark {
  private static final int DAYS = 3;
  private static final String THEIRS = "/hand-written";
  private static final String OURS = "/generated";
  private static final List<String> LAUNCHED = List.of("sqoop", "pig", "hive2");

  /** What both lakes must agree on. Surrogate keys may differ, so prices stand for them. */
  private static final List<String> CONTENTS =
      List.of(
          "name, city, state, update_date) FROM %s.dim_showroom",
          "name, segment, city, state, update_date) FROM %s.dim_customer",
          "make, model, category, price, is_current) FROM %s.dim_product WHERE id IS NOT NULL",
          "customer_id, quantity, txn_date, unit_price, net_amount, event_date) FROM %s.fact_sales",
          "showroom_id, quantity, unit_price, stock_value, event_date) FROM %s.fact_stocks");

  private final TestCluster cluster = TestCluster.shared();
  private final CarSales shop;
  private final Project project;

  HandWrittenBenchmark(long facts) throws Exception {
    shop = new CarSales(facts);
    project = SampleOnCluster.of(shop.source(), OURS);
    String model = Files.readString(project.model());
    // The hand-written workflow has no web log and no mart.
    Files.writeString(
        project.model(),
        model.replaceFirst("(?s)  # The web server.*?\nenvironments", "environments"));
  }

  void run() throws Exception {
    project.command("deploy").succeeded();
    cluster
        .files()
        .copyFromLocalFile(
            new org.apache.hadoop.fs.Path("src/it/hand-written"),
            new org.apache.hadoop.fs.Path(THEIRS, "app"));
    for (String table :
        Files.readString(Path.of("src/it/hand-written/tables.hql")).strip().split(";")) {
      try (Connection hive = DriverManager.getConnection(TestCluster.HIVE);
          Statement statement = hive.createStatement()) {
        statement.execute(table);
      }
    }
    load("initial load", LocalDate.EPOCH);
    List<Seconds> days = new ArrayList<>();
    for (int day = 1; day <= DAYS; day++) {
      LocalDate since = shop.today();
      shop.playDay();
      days.add(load("day " + day, since));
    }
    days.sort(Comparator.comparing(day -> day.theirs() / day.ours()));
    Seconds median = days.get(DAYS / 2);
    Ratio.atLeast(2).print("a day, hand-written : howdah", median.theirs(), median.ours());
  }

  private record Seconds(double theirs, double ours) {}

  private Seconds load(String name, LocalDate since) throws Exception {
    Seconds seconds =
        new Seconds(time(name + ", hand-written", theirs(since)), time(name + ", howdah", ours()));
    for (String rows : CONTENTS) {
      String sql =
          "SELECT count(*), sum(cast(row_hash AS bigint)) FROM (SELECT hash(id, "
              + rows.replace(") FROM", ") row_hash FROM")
              + ") hashed";
      assertThat(project.rows(sql.formatted("sales_analytics")))
          .as(sql)
          .isEqualTo(project.rows(sql.formatted("default")));
    }
    return seconds;
  }

  private Properties ours() throws IOException {
    Properties job = cluster.oozie().createConfiguration();
    try (InputStream file =
        cluster.files().open(new org.apache.hadoop.fs.Path(OURS, "app/job.properties"))) {
      job.load(file);
    }
    job.setProperty("runTime", shop.today() + " 07:00:00");
    return job;
  }

  private Properties theirs(LocalDate since) throws IOException {
    Properties job = ours();
    job.setProperty(OozieClient.APP_PATH, TestCluster.NAME_NODE + THEIRS + "/app");
    job.setProperty("root", TestCluster.NAME_NODE + THEIRS);
    job.setProperty("url", shop.source().server().url(shop.source().name()));
    job.setProperty("user", job.getProperty("source_oltp_user"));
    job.setProperty("passwordFile", job.getProperty("source_oltp_password_file"));
    job.setProperty("since", since.toString());
    return job;
  }

  /** Runs a job, and prints how many actions of each type it launched and what they took. */
  private double time(String name, Properties job) throws Exception {
    String id = cluster.oozie().run(job);
    assertThat(cluster.endOf(id)).as(name + ", job " + id).isEqualTo(WorkflowJob.Status.SUCCEEDED);
    WorkflowJob ended = cluster.oozie().getJobInfo(id);
    double seconds = seconds(ended.getStartTime(), ended.getEndTime());
    List<WorkflowAction> actions = actions(id);
    System.out.printf(Locale.ROOT, "%-28s %7.0f s:", name, seconds);
    for (String type : LAUNCHED) {
      DoubleSummaryStatistics took =
          actions.stream()
              .filter(action -> action.getType().equals(type))
              .mapToDouble(action -> seconds(action.getStartTime(), action.getEndTime()))
              .summaryStatistics();
      System.out.printf(Locale.ROOT, "  %2d %s %4.0f s", took.getCount(), type, took.getSum());
    }
    System.out.println();
    return seconds;
  }

  private List<WorkflowAction> actions(String job) throws OozieClientException {
    List<WorkflowAction> all = new ArrayList<>();
    for (WorkflowAction action : cluster.oozie().getJobInfo(job).getActions()) {
      all.addAll(
          action.getType().equals("sub-workflow")
              ? actions(action.getExternalId())
              : List.of(action));
    }
    return all;
  }

  private static double seconds(Date start, Date end) {
    return Duration.between(start.toInstant(), end.toInstant()).toMillis() / 1e3;
  }
}
