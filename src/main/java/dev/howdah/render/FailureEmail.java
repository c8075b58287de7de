package dev.howdah.render;

import static java.util.stream.Collectors.joining;

import dev.howdah.model.Export;
import dev.howdah.model.Settings;
import dev.howdah.plan.ExportStep;
import dev.howdah.plan.Place;
import dev.howdah.plan.Work;
import java.util.List;
import java.util.stream.Stream;

/**
 * The email about a failed run. Oozie's expressions cannot read a file or a sub-workflow's error,
 * so the cause comes from the marks that each load leaves, and a refusal is attached.
 */
final class FailureEmail {
  /** A load or an export. The first of its signs that is there gives its cause. */
  private record Subject(String name, List<Sign> signs, String otherwise) {}

  private record Sign(String mark, String cause) {}

  private FailureEmail() {}

  static NodeXml.Email of(String model, Work.Email email) {
    List<Subject> subjects =
        Stream.concat(
                email.tables().stream().map(FailureEmail::load),
                email.exported().stream().map(FailureEmail::export))
            .toList();
    String failed =
        subjects.stream()
            .map(
                one ->
                    "${" + exists(Place.LOADED.of(one.name())) + " ? '' : ' " + one.name() + "'}")
            .collect(joining());
    String causes = subjects.stream().map(one -> "${" + cause(one) + "}").collect(joining());
    // The last comma makes Oozie read "no attachment" as an empty list rather than one empty name.
    String attachments =
        email.tables().stream()
            .map(table -> Place.REFUSAL_NOTE.of(table))
            .map(note -> "${" + exists(note) + " ? concat(lakeRoot, '/" + note + ",') : ''}")
            .collect(joining("", "", ","));
    return new NodeXml.Email(
        model + " did not load:" + failed,
        causes
            + "\n\nThe other tables are loaded. 'howdah logs' shows the errors of job ${wf:id()}, and 'howdah rerun' completes the load.",
        email.tables().isEmpty() ? "" : attachments);
  }

  static NodeXml.Email staleImpala(Settings settings, String table) {
    return new NodeXml.Email(
        settings.name() + " did not refresh Impala: " + table,
        "The table is loaded, but Impala may show old rows or fail to read it. 'howdah logs' shows the error."
            + " The next load tries again. To mend it now, tell Impala: INVALIDATE METADATA "
            + HiveQl.name(settings.database())
            + "."
            + HiveQl.name(table),
        "");
  }

  private static Subject load(String table) {
    return new Subject(
        table,
        List.of(
            new Sign(
                Place.REFUSAL_NOTE.of(table),
                "its load was refused for the reason in the attachment"),
            new Sign(failedAt(table, "import*"), "Sqoop could not import it from its source"),
            new Sign(failedAt(table, "look-up"), "its lookups failed in Pig"),
            new Sign(
                failedAt(table, "*commit"),
                "its commit was interrupted, and the next run will finish it"),
            new Sign(failedAt(table, "*"), "a Hive or file step failed before its commit")),
        "a table or file that it needs is not there");
  }

  private static Subject export(String table) {
    String name = Export.nameFor(table);
    return new Subject(
        name,
        List.of(
            new Sign(failedAt(name, "*-staging"), "Sqoop could not stage its rows in the database"),
            new Sign(
                failedAt(name, ExportStep.MOVE_ROWS.label()),
                "the database did not take its rows into the target"),
            new Sign(failedAt(name, "*"), "a Hive or file step failed")),
        "its table did not load");
  }

  private static String cause(Subject subject) {
    String start = "'" + subject.name() + ": ";
    return subject.signs().stream()
        .map(sign -> exists(sign.mark()) + " ? " + start + sign.cause() + ". ' : (")
        .collect(
            joining(
                "",
                exists(Place.LOADED.of(subject.name())) + " ? '' : (",
                start + subject.otherwise() + ". '" + ")".repeat(subject.signs().size() + 1)));
  }

  private static String failedAt(String table, String step) {
    return Place.FAILED_STEP.of(table).replace("{step}", step);
  }

  private static String exists(String path) {
    return "fs:exists(concat(lakeRoot, '/" + path + "'))";
  }
}
