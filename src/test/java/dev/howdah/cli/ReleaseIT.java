package dev.howdah.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.howdah.testing.Launcher;
import dev.howdah.testing.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The archive that the package phase has just made, unpacked under a path with a space. */
@Tag("full")
class ReleaseIT {
  @TempDir static Path outside;
  private static Path release;

  @BeforeAll
  static void unpack() throws Exception {
    release = Files.createDirectory(outside.resolve("my tools"));
    Path archive = Path.of(System.getProperty("howdah.release")).toAbsolutePath();
    run(
            Map.of(),
            "tar",
            "xzf",
            archive.toString(),
            "--strip-components=1",
            "-C",
            release.toString())
        .succeeded();
    Files.setPosixFilePermissions(outside, PosixFilePermissions.fromString("rwxrwxrwx"));
  }

  @Test
  void itRunsTheDemoAsAUserOtherThanRoot() throws Exception {
    List<String> command = new ArrayList<>();
    if (System.getProperty("user.name").equals("root")) {
      command.addAll(List.of("setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"));
    }
    command.addAll(List.of(release.resolve("bin/howdah").toString(), "demo"));
    assertThat(run(Map.of(), command.toArray(String[]::new)).succeeded().out())
        .contains("Revenue by day", "2026-03-04");
  }

  @Test
  void itHoldsSqoopTheLicencesAndEveryJarOfItsBill() throws Exception {
    assertThat(run(Map.of(), release.resolve("bin/sqoop").toString(), "version").succeeded().out())
        .containsPattern("by howdah \\d");
    assertThat(release.resolve("LICENSE")).content().contains("Apache License");
    assertThat(release.resolve("NOTICE")).content().contains("MySQL Connector/J");
    try (JarFile jar = new JarFile(release.resolve("lib/howdah.jar").toFile())) {
      assertThat(jar.getManifest().getMainAttributes().getValue("Class-Path").split(" "))
          .hasSize(
              new ObjectMapper()
                  .readTree(release.resolve("sbom.json").toFile())
                  .get("components")
                  .size())
          .allSatisfy(name -> assertThat(release.resolve("lib").resolve(name)).exists());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.8.0_402", "11.0.22", "21.0.5", "25"})
  void anotherJavaGetsOneSentence(String version) throws Exception {
    Path java = Files.createDirectories(outside.resolve(version + "/bin")).resolve("java");
    Files.writeString(
        java, "#!/bin/sh\necho 'openjdk version \"" + version + "\" 2025-10-21' >&2\n");
    Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));
    assertThat(
            run(
                Map.of("JAVA_HOME", outside.resolve(version).toString()),
                release.resolve("bin/howdah").toString(),
                "demo"))
        .isEqualTo(
            new Outcome(
                2,
                "",
                "howdah needs Java 17 but found "
                    + version
                    + ", so point JAVA_HOME at a Java 17.\n"));
  }

  private static Outcome run(Map<String, String> environment, String... command) throws Exception {
    ProcessBuilder builder = new ProcessBuilder(command).directory(outside.toFile());
    builder.environment().putAll(environment);
    return Launcher.outcome(builder);
  }
}
