package dev.howdah.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.sqoop.Sqoop;
import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import dev.howdah.testing.Scratch;
import dev.howdah.testing.SharedLake;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringSubstitutor;

/** The Sqoop actions of an installed export, on Sqoop 1.4.7 in Hadoop's local mode. */
final class StockExport {
  private static final Pattern ARGUMENT = Pattern.compile("<arg>(.*)</arg>");

  private final Path launcher = Scratch.newFolder("stock-export-");
  private final Properties job = new Properties();

  /** Takes the rows that a failed export has left in the lake. */
  StockExport(Project project, String table) throws IOException {
    Path lake = SharedLake.folder().resolve("files").resolve(project.name());
    String work = "work/export-" + table;
    PathUtils.copyDirectory(lake.resolve("app/workflows/export-" + table), launcher);
    PathUtils.copyDirectory(lake.resolve(work), Files.createDirectories(launcher.resolve(work)));
    try (Reader properties = Files.newBufferedReader(lake.resolve("app/job.properties"))) {
      job.load(properties);
    }
    job.setProperty("lakeRoot", "file:" + launcher);
  }

  Outcome run(String action) throws Exception {
    String workflow = Files.readString(launcher.resolve("workflow.xml"));
    List<String> command =
        new ArrayList<>(
            new Sqoop.Stock("-Duser.timezone=Australia/Lord_Howe", "-XX:TieredStopAtLevel=1")
                .command(launcher, Files.createTempDirectory(launcher, "tmp")));
    int classPath = command.indexOf("-cp") + 1;
    for (Class<?> driver : List.of(org.h2.Driver.class, org.postgresql.Driver.class)) {
      Path jar = Path.of(driver.getProtectionDomain().getCodeSource().getLocation().toURI());
      command.set(classPath, command.get(classPath) + ":" + jar);
    }
    ARGUMENT
        .matcher(StringUtils.substringBetween(workflow, "name=\"" + action + "\"", "</action>"))
        .results()
        .forEach(argument -> command.add(StringSubstitutor.replace(argument.group(1), job)));
    Process sqoop =
        new ProcessBuilder(command).directory(launcher.toFile()).redirectErrorStream(true).start();
    String said = new String(sqoop.getInputStream().readAllBytes(), UTF_8);
    return new Outcome(sqoop.waitFor(), "", said);
  }
}
