package dev.howdah.render;

import dev.howdah.model.Environment;
import dev.howdah.render.NodeXml.Pair;
import java.util.List;
import java.util.stream.Stream;

/**
 * Has a small job run in Oozie's launcher, which would otherwise only wait for it. That saves
 * starting a MapReduce master and a task, which is most of what a day's import or lookup costs.
 */
final class InLauncher {
  private static final List<Pair> SETTINGS =
      List.of(
          // Relative, so in the container's folder, which YARN removes. Hadoop needs the parent.
          new Pair("mapreduce.cluster.local.dir", "scratch/local"),
          new Pair("mapreduce.jobtracker.staging.root.dir", "scratch/staging"),
          // Empty lists, since the launcher has these files already. Oozie drops an empty value.
          new Pair("mapreduce.job.cache.files", ","),
          new Pair("mapreduce.job.classpath.files", ","),
          new Pair("mapreduce.task.io.sort.mb", "32"));

  private InLauncher() {}

  /** Sqoop's generic arguments, since Oozie sets the cache after an action's configuration. */
  static List<String> sqoopArguments(Environment environment) {
    return settings(environment, new Pair("mapreduce.framework.name", "local"), "").stream()
        .map(setting -> "-D" + setting.first() + "=" + setting.second())
        .toList();
  }

  /** Pig then decides for each job, and sends one that reads over 100 MB to YARN. */
  static List<Pair> pigSettings(Environment environment) {
    return settings(environment, new Pair("pig.auto.local.enabled", "true"), "pig.local.");
  }

  private static List<Pair> settings(Environment environment, Pair enabling, String prefix) {
    return isPossible(environment)
        ? Stream.concat(
                Stream.of(enabling),
                SETTINGS.stream()
                    .map(setting -> new Pair(prefix + setting.first(), setting.second())))
            .toList()
        : List.of();
  }

  /**
   * Oozie 4 asks YARN for the counters of any job that Sqoop logs, and Kerberos is untested.
   * Whoever tunes MapReduce's tasks wants them on YARN.
   */
  private static boolean isPossible(Environment environment) {
    return environment.platform() == Environment.Platform.APACHE
        && environment.hivePrincipal().isEmpty()
        && environment.properties().stream()
            .noneMatch(
                property ->
                    property
                        .name()
                        .matches(
                            "mapreduce\\.(map|reduce|framework)\\..*|pig\\.auto\\.local\\.enabled"));
  }
}
