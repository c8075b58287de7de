package dev.howdah.plan;

import static dev.howdah.plan.ExportStep.CLEAR_WORK;
import static dev.howdah.plan.ExportStep.CREATE_STAGING;
import static dev.howdah.plan.ExportStep.DROP_STAGING;
import static dev.howdah.plan.ExportStep.FILL_STAGING;
import static dev.howdah.plan.ExportStep.MOVE_ROWS;
import static dev.howdah.plan.ExportStep.NOTE_EXPORTED;
import static dev.howdah.plan.ExportStep.NOTE_FAILURE;
import static dev.howdah.plan.ExportStep.WRITE_ROWS;

import dev.howdah.model.Export;
import java.util.List;

/**
 * An export's steps. Stock Sqoop commits as it goes and changes values, so it only fills a staging
 * table with text, from which the database takes all rows or none.
 */
record ExportFlow(Export export) {
  private static final String HAS_LOADED = "has-table-loaded";
  private static final String SKIPPED = "skipped";
  private static final String FAILED = "failed";

  /** A second note, since only some failures leave a staging table behind. */
  private static final String NOTE_STAGED_FAILURE = "note-staged-failure";

  Workflow workflow() {
    String table = export.table().name();
    String noted = NOTE_FAILURE.label();
    return new Workflow(
        new WorkflowId.Export(table),
        List.of(
            new Node.Decision(
                "are-exports-skipped",
                List.of(new Node.Case(new Condition.ExportsSkipped(), Node.END)),
                CLEAR_WORK.label()),
            step(CLEAR_WORK, HAS_LOADED, noted),
            new Node.Decision(
                HAS_LOADED,
                List.of(
                    new Node.Case(new Condition.Exists(table, Place.LOADED), WRITE_ROWS.label())),
                SKIPPED),
            step(WRITE_ROWS, CREATE_STAGING.label(), noted),
            step(CREATE_STAGING, FILL_STAGING.label(), noted),
            step(FILL_STAGING, MOVE_ROWS.label(), NOTE_STAGED_FAILURE),
            step(MOVE_ROWS, NOTE_EXPORTED.label(), NOTE_STAGED_FAILURE),
            step(NOTE_EXPORTED, Node.END, noted),
            new Node.Action(
                NOTE_STAGED_FAILURE,
                new Work.Exporting(export, NOTE_FAILURE),
                DROP_STAGING.label(),
                DROP_STAGING.label()),
            step(DROP_STAGING, FAILED, FAILED),
            step(NOTE_FAILURE, FAILED, FAILED),
            new Node.Fail(FAILED, Node.Reason.STEP_FAILED),
            new Node.Fail(SKIPPED, Node.Reason.NOTHING_TO_EXPORT)));
  }

  private Node step(ExportStep step, String ok, String error) {
    return new Node.Action(step.label(), new Work.Exporting(export, step), ok, error);
  }
}
