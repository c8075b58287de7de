package dev.howdah.render;

import static java.util.stream.Collectors.joining;

import dev.howdah.model.Environment;
import dev.howdah.model.Origin;
import dev.howdah.model.Settings;
import dev.howdah.model.Source;
import dev.howdah.model.Table;
import dev.howdah.plan.Plan;
import dev.howdah.render.NodeXml.Pair;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** All that differs between environments, as job.properties holds it. */
public record JobProperties(Plan plan) {
  private static final DateTimeFormatter OOZIE_TIME =
      DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

  /** Sqoop and Beeline read their scripts in the launcher's default charset. */
  private static final String UTF_8_LAUNCHER = "-Dfile.encoding=UTF-8";

  public static String time(Instant instant) {
    return OOZIE_TIME.format(instant);
  }

  static String prefix(Source source) {
    return "source_" + source.name() + "_";
  }

  /** The settings of each launched action. Their values are references to the job's properties. */
  static List<Pair> actionSettings(Environment environment) {
    List<Pair> settings = new ArrayList<>();
    // Oozie 5 refuses a variable whose value holds an equals sign. Oozie 4 has no way to add a
    // flag.
    settings.add(
        environment.platform() == Environment.Platform.APACHE
            ? new Pair("oozie.launcher.javaopts", UTF_8_LAUNCHER)
            : new Pair("oozie.launcher.mapreduce.map.env", "JAVA_TOOL_OPTIONS=" + UTF_8_LAUNCHER));
    // Else tasks get Hadoop's Avro 1.7, with which Sqoop cannot write.
    settings.add(new Pair("mapreduce.job.user.classpath.first", "true"));
    environment
        .queue()
        .ifPresent(
            any -> {
              settings.add(new Pair("mapreduce.job.queuename", "${queueName}"));
              settings.add(new Pair("oozie.launcher.mapreduce.job.queuename", "${queueName}"));
            });
    for (Environment.Property property : hadoopProperties(environment)) {
      settings.removeIf(setting -> setting.first().equals(property.name()));
      settings.add(new Pair(property.name(), "${" + variable(property) + "}"));
    }
    return settings;
  }

  public List<Pair> cluster() {
    Environment environment = plan.environment();
    List<Pair> lines = new ArrayList<>();
    lines.add(line("nameNode", environment.services().nameNode()));
    lines.add(line("resourceManager", environment.services().resourceManager()));
    lines.add(line("hiveUrl", HiveUrl.of(environment)));
    environment.hivePrincipal().ifPresent(principal -> lines.add(line("hivePrincipal", principal)));
    lines.add(line("lakeRoot", environment.lakeRoot()));
    lines.add(line("appRoot", environment.appRoot()));
    environment.queue().ifPresent(queue -> lines.add(line("queueName", queue)));
    if (!environment.recipients().isEmpty()) {
      lines.add(line("notify", String.join(",", environment.recipients())));
    }
    hadoopProperties(environment)
        .forEach(property -> lines.add(line(variable(property), property.value())));
    return lines;
  }

  public List<Pair> sources() {
    List<Pair> lines = new ArrayList<>();
    for (Source source : plan.model().settings().sources()) {
      Environment.SourceAccess access = plan.environment().access(source);
      lines.add(
          line(
              prefix(source) + "url",
              source.dialect().sessionUrl(access.url(), plan.model().settings().folder())));
      if (!access.user().isEmpty()) {
        lines.add(line(prefix(source) + "user", access.user()));
      }
      access
          .passwordFile()
          .ifPresent(
              file ->
                  lines.add(
                      line(prefix(source) + "password_file", plan.environment().qualify(file))));
    }
    for (Table table : plan.model().tables()) {
      table
          .log()
          .ifPresent(
              log ->
                  lines.add(
                      line(
                          landing(table.name()),
                          landingFolder(table.name(), log, plan.environment()))));
    }
    return lines;
  }

  /** The property that names a log table's folder. */
  public static String landing(String table) {
    return "landing_" + table;
  }

  /** A local lake holds a link to the folder, so that no path of the machine reaches HiveQL. */
  public static String landingFolder(String table, Origin.Log log, Environment environment) {
    return environment.isLocal() && !log.isUri()
        ? environment.lakeRoot() + "/landing/" + table
        : log.folderIn(environment);
  }

  public DoneFlags doneFlags() {
    return new DoneFlags(plan.model());
  }

  public String start() {
    Settings settings = plan.model().settings();
    return time(settings.schedule().anchor(settings.schedule().start(), settings.zone()));
  }

  /** Oozie leaves out a load that falls exactly on the end. */
  public String end() {
    Settings settings = plan.model().settings();
    return time(
        settings.schedule().timeOn(settings.schedule().end(), settings.zone()).plusSeconds(60));
  }

  public String zone() {
    ZoneId zone = plan.model().settings().zone();
    return zone.equals(ZoneOffset.UTC) ? "UTC" : zone.getId();
  }

  public @Nullable Long slaMinutes() {
    return plan.model()
        .settings()
        .schedule()
        .sla()
        .map(sla -> Math.max(1, sla.toMinutes()))
        .orElse(null);
  }

  private static List<Environment.Property> hadoopProperties(Environment environment) {
    return environment.properties().stream()
        .filter(property -> !HiveUrl.isForHive(property))
        .toList();
  }

  private static String variable(Environment.Property property) {
    return "conf_" + property.name().replaceAll("\\W", "_");
  }

  /** Java reads a properties file as ISO 8859-1, with backslash escapes. */
  private static Pair line(String name, String value) {
    return new Pair(
        name,
        value
            .chars()
            .mapToObj(
                c ->
                    c == '\\' || c < ' ' || c > '~'
                        ? "\\u%04x".formatted(c)
                        : Character.toString(c))
            .collect(joining()));
  }
}
