package dev.howdah.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.model.ModelException;
import dev.howdah.model.lock.LockFile;
import dev.howdah.model.lock.LockedTable;
import dev.howdah.model.lock.SchemaLock;
import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import dev.howdah.testing.Sample;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.transform.Source;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import org.apache.oozie.client.OozieClient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratedFilesTest {
  private static final List<String> SCHEMAS =
      List.of(
          "oozie-workflow-0.5.xsd",
          "sqoop-action-0.4.xsd",
          "hive2-action-0.1.xsd",
          "email-action-0.2.xsd",
          "oozie-coordinator-0.4.xsd",
          "oozie-sla-0.2.xsd");

  @TempDir Path out;

  @Test
  void theCheckedInApplicationIsCurrent() throws IOException {
    Map<String, String> fresh = generate(Sample.MODEL, out);

    for (Map.Entry<String, String> file : fresh.entrySet()) {
      assertThat(Path.of(file.getKey()))
          .as("run: ./howdah generate sample-data/model.yaml --env prod --out .")
          .usingCharset(UTF_8)
          .hasContent(file.getValue());
    }
    assertThat(fresh)
        .containsKeys(
            "workflows/workflow.xml",
            "coordinators/coordinator.xml",
            "hive-ddl/dim_product.hql",
            "pig-scripts/fact_sales.pig");
  }

  @Test
  void generatingTwiceAndElsewhereGivesTheSameBytes() throws IOException {
    assertThat(generate(Sample.copy(new Project("moved")).model(), out.resolve("one")))
        .isEqualTo(generate(Sample.MODEL, out.resolve("two")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"4.2.0", "5.2.1"})
  void everyXmlFileFitsOoziesSchemas(String release) throws Exception {
    Project project =
        Sample.copy(new Project("everything"))
            .edit("{daily_at: \"02:00\"}", "{daily_at: \"02:00\", sla: 2h}")
            .edit(
                "    platform: apache\n",
                "    platform: hdp-2.6\n    queue: etl\n    retries: 2\n    properties: {a.b: <&>}\n    kerberos: {hive_principal: hive/_HOST@EXAMPLE.COM}\n");
    Schema schema = schema(release);
    for (Path model : List.of(Sample.MODEL, project.model(), manyTables(30))) {
      Map<String, String> xml = new TreeMap<>(generate(model, out));
      xml.keySet().removeIf(path -> !path.endsWith(".xml"));

      assertThat(xml).hasSizeGreaterThan(10);
      for (String text : xml.values()) {
        schema.newValidator().validate(new StreamSource(new StringReader(text)));
        assertThat(text).doesNotContain("&", "<!--", "<global", "retry-max");
      }
    }
  }

  @Test
  void aLargeModelStaysWithinOoziesLimits() throws IOException {
    Map<String, String> files = generate(manyTables(300), out);

    assertThat(files)
        .allSatisfy(
            (path, text) ->
                assertThat(text.length())
                    .as(path)
                    .isLessThan(path.endsWith(".xml") ? 60_000 : 1_000_000));
    String parts =
        files.entrySet().stream()
            .filter(file -> file.getKey().startsWith("workflows/part-"))
            .map(Map.Entry::getValue)
            .collect(joining());
    IntStream.range(0, 300)
        .forEach(
            number ->
                assertThat(parts).containsOnlyOnce("/workflows/t" + number + "/workflow.xml"));
  }

  @Test
  void staleFilesGoAndOtherFilesStay() throws IOException {
    generate(manyTables(1), out);
    Files.writeString(out.resolve("workflows/mine.xml"), "mine");

    assertThat(generate(Sample.MODEL, out)).containsKey("workflows/mine.xml");
    assertThat(out.resolve("workflows/t0")).doesNotExist();
  }

  @Test
  void aFileThatHowdahDidNotWriteIsNotReplaced() throws IOException {
    Files.writeString(out.resolve("job.properties"), "mine");

    assertThat(Outcome.of("generate", Sample.MODEL.toString(), "--out", out.toString()).status())
        .isEqualTo(2);
    assertThat(out.resolve("job.properties")).hasContent("mine");
  }

  private static Path manyTables(int count) throws IOException {
    Project project = Sample.copy(new Project("many"));
    String tables =
        IntStream.range(0, count)
            .mapToObj(number -> "  t" + number + ": {kind: copy, from: oltp.showroom}\n")
            .collect(joining());
    project.edit("\ntables:\n", "\ntables:\n" + tables);
    try {
      SchemaLock lock = LockFile.read(LockFile.beside(project.model()));
      SortedMap<String, LockedTable> locked = new TreeMap<>(lock.tables());
      IntStream.range(0, count)
          .forEach(number -> locked.put("t" + number, lock.tables().get("dim_showroom")));
      LockFile.write(LockFile.beside(project.model()), new SchemaLock(locked));
    } catch (ModelException e) {
      throw new AssertionError(e);
    }
    return project.model();
  }

  private static Schema schema(String release) throws Exception {
    String jar =
        release.equals("4.2.0")
            ? "jar:" + Path.of("target/oozie-4.2/oozie-client.jar").toUri() + "!/"
            : OozieClient.class
                .getResource("/" + SCHEMAS.get(0))
                .toString()
                .replace(SCHEMAS.get(0), "");
    return SchemaFactory.newDefaultInstance()
        .newSchema(
            SCHEMAS.stream().map(name -> new StreamSource(jar + name)).toArray(Source[]::new));
  }

  private static Map<String, String> generate(Path model, Path folder) throws IOException {
    Outcome.of("generate", model.toString(), "--env", "prod", "--out", folder.toString())
        .succeeded();
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        files.put(folder.relativize(file).toString(), Files.readString(file));
      }
    }
    return files;
  }
}
