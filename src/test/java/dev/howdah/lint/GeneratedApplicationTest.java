package dev.howdah.lint;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.model.lock.LockFile;
import dev.howdah.model.lock.LockedTable;
import dev.howdah.model.lock.SchemaLock;
import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import dev.howdah.testing.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.transform.Source;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GeneratedApplicationTest {
  private static final String WHERE = "\"id < 5 AND (id & 1) = 1 AND name <> '${x} & <b> #{y}'\"";
  private static final String EVERY_OPTION =
      """
      platform: hdp-2.6
      queue: etl
      retries: 5
      impala: jdbc:hive2://impala.example.com:21050/;auth=noSasl
      properties: {mapreduce.map.java.opts: -Da=<&>, hive.exec.parallel: "true"}
      kerberos: {hive_principal: hive/_HOST@EXAMPLE.COM}
      """;

  @TempDir Path out;

  @Test
  void theSampleIsClean() {
    assertClean(Sample.MODEL);
  }

  @Test
  void threeHundredAwkwardTablesAreCleanAndFitOozie42() throws Exception {
    assertClean(threeHundredTables());

    Validator oozie42 = oozie42Schemas();
    List<Path> files = xmlFiles();
    assertThat(files).hasSizeGreaterThan(900);
    for (Path file : files) {
      oozie42.validate(new StreamSource(file.toFile()));
      assertThat(Files.size(file)).isLessThanOrEqualTo(100_000);
      assertThat(Files.readString(file))
          .doesNotContainPattern("<(action|decision|fork|join|kill) name=\"[^\"]{51}");
    }
  }

  private void assertClean(Path model) {
    Outcome generated =
        Outcome.of("generate", model.toString(), "--env", "prod", "--out", out.toString());
    assertThat(generated.succeeded().err()).isEmpty();
    assertThat(Outcome.of("validate", out.toString()).succeeded().out()).contains(" 0 warnings");
  }

  private static Path threeHundredTables() throws Exception {
    List<String> names =
        IntStream.range(0, 300).mapToObj(n -> "t".repeat(97) + "%03d".formatted(n)).toList();
    Project project =
        Sample.copy(new Project("three_hundred"))
            .edit("name: car_sales", "name: " + "m".repeat(100))
            .edit("{daily_at: \"02:00\"}", "{daily_at: \"02:00\", sla: 2h}")
            .edit("    platform: apache\n", EVERY_OPTION.indent(4))
            .edit("oltp.password}", "oltp.password, driver_jar: mysql.jar}")
            .edit(
                "\ntables:\n",
                IntStream.range(0, names.size())
                    .mapToObj(number -> table(names, number))
                    .collect(joining("", "\ntables:\n", "")));
    project.edit(
        "\ntables:\n",
        names.stream()
            .limit(30)
            .map(name -> "  %1$s: {to: 'oltp.<&> ${x} %1$s', key: id}\n".formatted(name))
            .collect(joining("", "\nexports:\n", "tables:\n")));
    Path lock = LockFile.beside(project.model());
    SortedMap<String, LockedTable> locked = new TreeMap<>(LockFile.read(lock).tables());
    for (int number = 0; number < names.size(); number++) {
      locked.put(names.get(number), locked.get(number % 5 == 4 ? "fact_sales" : "dim_product"));
    }
    LockFile.write(lock, new SchemaLock(locked));
    return project.model();
  }

  private static String table(List<String> names, int number) {
    String product = "from: oltp.product, kind: ";
    String keys =
        switch (number % 5) {
          case 0 -> product + "copy";
          case 1 -> product + "append, increasing: id";
          case 2 -> product + "scd1, changed_at: update_date, merge: append";
          case 3 -> product + "scd2, changed_at: update_date, surrogate_key: sk";
          default ->
              "from: oltp.sales, kind: fact, changed_at: update_date, event_time: txn_date,"
                  + " lookups: {sk: {dimension: %s, by: product_id}}"
                      .formatted(names.get(number - 1));
        };
    return "  %s: {%s, where: %s}\n".formatted(names.get(number), keys, WHERE);
  }

  private static Validator oozie42Schemas() throws Exception {
    String jar = "jar:" + Path.of("target/oozie-4.2/oozie-client.jar").toUri() + "!/";
    return SchemaFactory.newDefaultInstance()
        .newSchema(
            Stream.of(
                    "oozie-workflow-0.5",
                    "oozie-coordinator-0.4",
                    "oozie-sla-0.2",
                    "sqoop-action-0.4",
                    "hive2-action-0.1",
                    "email-action-0.2")
                .map(name -> new StreamSource(jar + name + ".xsd"))
                .toArray(Source[]::new))
        .newValidator();
  }

  private List<Path> xmlFiles() throws IOException {
    try (Stream<Path> paths = Files.walk(out)) {
      return paths.filter(XmlFiles::isXml).toList();
    }
  }
}
