package dev.howdah.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import dev.howdah.testing.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What validate and generate make of exports, and of an Impala. */
class ExportModelTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
          fact_sale: {to: oltp.t} => no table 'fact_sale' to export. Did you mean 'fact_sales'?
          fact_sales: {key: id} => fact_sales has no 'to'. Add, for example
          fact_sales: {to: t} => SOURCE.SCHEMA.TABLE. Write it as oltp.fact_sales.
          fact_sales: {to: "oltp.a\\nb"} => 'to' takes SOURCE.TABLE
          fact_sales: {to: otlp.t} => not among the sources. Did you mean 'oltp'?
          fact_sales: {to: oltp.t, keys: id} => unknown key 'keys' in fact_sales. Did you mean 'key'?
          fact_sales: {to: oltp.t, key: } => 'key' names no column. Remove it to replace all rows
          fact_sales: {to: oltp.t, key: event_day} => no column 'event_day'. Did you mean 'event_date'?
          fact_sales: {to: oltp.t, key: id, columns: quantity} => the key 'id' is not exported. Add it
          fact_sales: {to: oltp.Sales} => is read from oltp.Sales, which the export of fact_sales would overwrite
          fact_sales: {to: oltp.t}, dim_date: {to: oltp.T} => fact_sales is exported to oltp.T too
          """)
  void aWrongExportIsOneProblemWithItsLine(String exports, String problem) throws IOException {
    Project project = sampleExporting(exports);
    int line = Files.readAllLines(project.model()).indexOf("tables:");

    Outcome outcome = Outcome.of("validate", project.model().toString());

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).hasLineCount(1).contains("model.yaml:" + line + ": ", problem);
  }

  @Test
  void underKerberosOnlyHiveGetsHivesToken(@TempDir Path out) throws IOException {
    String impala = "jdbc:hive2://impala.example.com:21050/;auth=noSasl";
    Project project =
        sampleExporting("dim_date: {to: oltp.days}")
            .edit(
                "    platform: apache\n",
                "    impala: "
                    + impala
                    + "\n    kerberos: {hive_principal: hive/_HOST@EXAMPLE.COM}\n");

    Outcome.of("generate", project.model().toString(), "--env", "prod", "--out", out.toString())
        .succeeded();

    assertThat(out.resolve("job.properties")).content().contains("\nimpalaUrl=" + impala + "\n");
    assertThat(out.resolve("workflows/export-dim_date/workflow.xml"))
        .content()
        .contains("<credentials>", "<action name=\"write-rows\" cred=\"hive\">");
    Path commit = out.resolve("workflows/dim_customer/commit");
    assertThat(commit.resolve("workflow.xml"))
        .content()
        .contains("<action name=\"refresh-impala\">", "<jdbc-url>${impalaUrl}</jdbc-url>");
    assertThat(Files.readAllLines(commit.resolve("refresh-impala.sql")))
        .filteredOn(line -> !line.startsWith("--"))
        .containsExactly(
            "INVALIDATE METADATA `sales_analytics`.`howdah_log_dim_customer`;",
            "REFRESH `sales_analytics`.`howdah_log_dim_customer`;",
            "INVALIDATE METADATA `sales_analytics`.`dim_customer`;");
  }

  private static Project sampleExporting(String exports) throws IOException {
    return Sample.copy(new Project("exporting"))
        .edit("\ntables:\n", "\nexports: {" + exports + "}\ntables:\n");
  }
}
