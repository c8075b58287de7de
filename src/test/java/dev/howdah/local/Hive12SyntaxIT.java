package dev.howdah.local;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import dev.howdah.testing.Sample;
import dev.howdah.testing.Scratch;
import dev.howdah.testing.SharedLake;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.StringSubstitutor;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The generated HiveQL before Hive 1.2.2's own parser and function registry. */
@Tag("full")
class Hive12SyntaxIT {
  private static final Pattern SETTING = Pattern.compile("(?is)SET\\s+([^=]+)=(.*)");
  private static final Map<String, String> PARAMS =
      Map.ofEntries(
          Map.entry("lake", "/lake"),
          Map.entry("state", "/lake/state"),
          Map.entry("file", "/app/files"),
          Map.entry("landing", "/logs"),
          Map.entry("indexed", "true"),
          Map.entry("has_state", "true"),
          Map.entry("columns", "id"),
          Map.entry("unclaimed", "howdah_state"),
          Map.entry("run_time", "2026-03-03 07:00:00"),
          Map.entry("rebuild", "false"),
          Map.entry("restate", "false"),
          Map.entry("allow_mass_delete", "false"),
          Map.entry("restate_from", "-"),
          Map.entry("restate_to", "~"),
          Map.entry("correct_key", "-"),
          Map.entry("correct_from", "-"));

  private static URLClassLoader hive12;
  private static Function<String, List<String>> objections;

  @BeforeAll
  @SuppressWarnings("unchecked") // only the JDK's types cross the class loaders
  static void loadHive() throws Exception {
    OlderRelease.HIVE_1.build();
    hive12 = OlderRelease.HIVE_1.loader();
    ClassLoader ours = Thread.currentThread().getContextClassLoader();
    Thread.currentThread().setContextClassLoader(hive12);
    try {
      objections =
          (Function<String, List<String>>)
              hive12.loadClass("olderhive.Objections").getConstructor().newInstance();
    } finally {
      Thread.currentThread().setContextClassLoader(ours);
    }
  }

  @AfterAll
  static void unloadHive() throws IOException {
    hive12.close();
  }

  @Test
  void laterSyntaxAndFunctionsAreNoticed() {
    assertThat(objections.apply("SELECT a FROM t ORDER BY a NULLS LAST"))
        .singleElement()
        .asString()
        .startsWith("syntax");
    assertThat(objections.apply("SELECT upper(SHA2(`a`, 256)), nullif(a, b) FROM t"))
        .containsExactly("function: sha2", "function: nullif");
  }

  @Test
  void theSampleNeedsNothingLater() throws IOException {
    assertThat(objectionsTo(scriptsOf(Sample.MODEL))).isEmpty();
  }

  @Test
  void noKindOrOptionNeedsAnythingLater() throws Exception {
    Project project = EveryKind.addTo(SampleDays.project());
    project.command("sync", "--lake", SharedLake.folder().toString()).succeeded();
    List<Path> scripts = scriptsOf(project.model());

    assertThat(scripts.stream().map(script -> script.getFileName().toString()))
        .contains(
            "correct.hql",
            "commit-rejects.hql",
            "commit-add.hql",
            "commit-days.hql",
            "write-rows.hql");
    assertThat(objectionsTo(scripts)).isEmpty();
  }

  private static List<Path> scriptsOf(Path model) throws IOException {
    Path out = Scratch.newFolder("hive-1.2-");
    Outcome.of("generate", model.toString(), "--out", out.toString()).succeeded();
    try (Stream<Path> files = Files.walk(out)) {
      return files.filter(file -> file.toString().endsWith(".hql")).sorted().toList();
    }
  }

  private static List<String> objectionsTo(List<Path> scripts) throws IOException {
    assertThat(scripts).hasSizeGreaterThan(20);
    List<String> found = new ArrayList<>();
    for (Path script : scripts) {
      Map<String, String> variables = new HashMap<>(PARAMS);
      StringSubstitutor substitutor =
          new StringSubstitutor(name -> variables.get(name.replace("hivevar:", "")))
              .setEnableUndefinedVariableException(true);
      for (String written : SqlScript.split(Files.readString(script))) {
        String statement = substitutor.replace(written);
        // SET never reaches the parser.
        Matcher setting = SETTING.matcher(statement);
        if (setting.matches()) {
          variables.put(setting.group(1).strip().replace("hivevar:", ""), setting.group(2));
        } else {
          objections.apply(statement).forEach(objection -> found.add(script + ": " + objection));
        }
      }
    }
    return found;
  }
}
