package dev.howdah.local;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import dev.howdah.testing.Sample;
import dev.howdah.testing.Scratch;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The sample's workflows on the embedded Oozie, with their hive2 actions sent to an older Hive. */
@Tag("full")
class OlderHiveIT {
  private static final Map<OlderRelease, Load> ON_OLDER_HIVE = new EnumMap<>(OlderRelease.class);
  private static Load onHive4;

  private record Load(Process process, Path folder) {
    static Load start(List<String> jvmOptions) throws IOException {
      Path folder = Scratch.newFolder("older-hive-");
      List<String> command = new ArrayList<>();
      command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
      command.addAll(List.of("@config/jvm.options", "-Duser.timezone=UTC"));
      command.addAll(jvmOptions);
      command.addAll(List.of("-cp", System.getProperty("java.class.path")));
      command.addAll(List.of(SampleDays.class.getName(), folder.resolve("rows.txt").toString()));
      return new Load(
          new ProcessBuilder(command)
              .redirectErrorStream(true)
              .redirectOutput(folder.resolve("output.txt").toFile())
              .start(),
          folder);
    }

    List<String> rowsFrom(String version) throws IOException, InterruptedException {
      try {
        assertThat(process.waitFor(15, TimeUnit.MINUTES)).as("the load has ended").isTrue();
      } finally {
        process.destroyForcibly();
      }
      assertThat(process.exitValue()).as(Files.readString(folder.resolve("output.txt"))).isZero();
      List<String> lines = Files.readAllLines(folder.resolve("rows.txt"));
      assertThat(lines.get(0)).startsWith(version + " ");
      return lines.subList(1, lines.size());
    }
  }

  @BeforeAll
  static void startTheLoadsSideBySide() throws Exception {
    onHive4 = Load.start(List.of());
    start(OlderRelease.HIVE_2, "hdp-2.6");
    start(OlderRelease.HIVE_3, "hdp-3.1");
  }

  private static void start(OlderRelease release, String platform) throws Exception {
    release.build();
    ON_OLDER_HIVE.put(
        release,
        Load.start(
            List.of(
                "-Doozie.service.ActionService.executor.ext.classes="
                    + OlderHiveAction.class.getName(),
                "-D" + OlderHive.RELEASE + "=" + release,
                "-D" + OlderHive.SESSION_SETTINGS + "=" + sessionSettings(platform))));
  }

  @AfterAll
  static void stopThem() {
    onHive4.process().destroyForcibly();
    ON_OLDER_HIVE.values().forEach(load -> load.process().destroyForcibly());
  }

  @ParameterizedTest
  @EnumSource(names = {"HIVE_2", "HIVE_3"})
  void theSampleLoadsTheSameRowsAsOnHive4(OlderRelease release) throws Exception {
    List<String> rows = ON_OLDER_HIVE.get(release).rowsFrom(release.version());

    assertThat(rows).containsExactlyInAnyOrderElementsOf(onHive4.rowsFrom("4.0.1"));
    assertThat(rows.stream().map(row -> StringUtils.substringBefore(row, ':')))
        .contains(
            "dim_date",
            "dim_showroom",
            "dim_customer",
            "dim_product",
            "fact_sales",
            "fact_stocks",
            "web_requests",
            "mart_interest");
    assertThat(rows)
        .as("a sale of the second day")
        .anyMatch(row -> row.startsWith("fact_sales") && row.endsWith("|2026-03-03"));
  }

  private static String sessionSettings(String platform) throws IOException {
    Project project =
        Sample.copy(new Project("platform")).edit("platform: apache", "platform: " + platform);
    Path out = project.folder().resolve("app");
    Outcome.of("generate", project.model().toString(), "--env", "prod", "--out", out.toString())
        .succeeded();
    Properties job = new Properties();
    try (Reader file = Files.newBufferedReader(out.resolve("job.properties"))) {
      job.load(file);
    }
    return StringUtils.substringAfter(job.getProperty("hiveUrl"), '?');
  }
}
