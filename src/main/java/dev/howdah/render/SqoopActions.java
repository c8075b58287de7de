package dev.howdah.render;

import dev.howdah.model.Dialect;
import dev.howdah.model.Environment;
import dev.howdah.model.Source;
import dev.howdah.model.Table;
import dev.howdah.plan.Place;
import dev.howdah.plan.Work;
import java.util.ArrayList;
import java.util.List;

/** The Sqoop actions that talk to one source. */
record SqoopActions(Environment environment, Source source) {
  /** The job property that holds the source's URL, as an expression. */
  String url() {
    return property("url");
  }

  /** A tool's name and the arguments that log in at the given URL. */
  List<String> command(String tool, String url) {
    Environment.SourceAccess access = environment.access(source);
    List<String> args = new ArrayList<>(List.of(tool, "--connect", url));
    if (source.dialect() == Dialect.H2) {
      args.addAll(List.of("--driver", "org.h2.Driver"));
    }
    if (!access.user().isEmpty()) {
      args.addAll(List.of("--username", property("user")));
    }
    access
        .passwordFile()
        .ifPresent(any -> args.addAll(List.of("--password-file", property("password_file"))));
    return args;
  }

  /** The source's JDBC driver, if the application brings it. */
  List<String> driver() {
    return environment.access(source).driverJar().stream()
        .map(any -> "${appRoot}/" + Application.driverFile(source.name()))
        .toList();
  }

  NodeXml importing(Work.Sqoop work, El el) {
    Table table = work.table();
    List<String> args = command("import", url());
    // First, since Sqoop takes Hadoop's settings only before its own options.
    args.addAll(1, List.of("--options-file", ImportTasks.CHOSEN));
    args.addAll(List.of("--options-file", Application.IMPORT_OPTIONS));
    List<String> shipped =
        new ArrayList<>(
            List.of(new ImportTasks(work, environment).shipped(el), Application.IMPORT_OPTIONS));
    if (work.afresh()) {
      args.addAll(List.of("--options-file", Application.WHOLE_QUERY));
      shipped.add(Application.WHOLE_QUERY);
    } else if (table.incremental()) {
      args.addAll(List.of("--options-file", "query.options"));
      shipped.add(
          el.firstExisting(table.name(), Place.QUERY, Place.SAVED_QUERY) + "#query.options");
    }
    shipped.addAll(driver());
    String output = el.uri(table.name(), table.mirrored() ? Place.MIRROR : Place.RAW);
    args.addAll(List.of("--target-dir", output));
    if (table.mirrored() && !work.afresh()) {
      args.addAll(MirrorSql.MERGE);
      return new NodeXml.Sqoop(args, shipped, el.uri(table.name(), Place.RAW));
    }
    return new NodeXml.Sqoop(args, shipped, output);
  }

  private String property(String name) {
    return "${" + JobProperties.prefix(source) + name + "}";
  }
}
