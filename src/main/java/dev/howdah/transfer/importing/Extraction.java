package dev.howdah.transfer.importing;

import dev.howdah.transfer.Invocation;
import dev.howdah.transfer.Progress;
import dev.howdah.transfer.db.Database;
import dev.howdah.transfer.format.Format;
import dev.howdah.transfer.format.Layout;
import dev.howdah.transfer.row.Field;
import dev.howdah.transfer.row.UnfitValue;
import dev.howdah.transfer.store.Location;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** One table's or query's rows, ready to be copied into files. */
record Extraction(
    Invocation call, Database database, Source source, List<Reading> readings, Splitter.Plan plan) {

  Layout layout() {
    Optional<String> table =
        source instanceof Source.OfTable rows ? Optional.of(rows.table().name()) : Optional.empty();
    return Layout.of(table, readings.stream().map(Reading::field).toList());
  }

  /**
   * Starts with Sqoop's types, and starts again with a wider one when a value does not fit. So the
   * files differ from Sqoop's only where Sqoop's would be wrong.
   */
  Mappers.Copied copy(Format format, Layout first, Location folder)
      throws IOException, SQLException, InterruptedException {
    List<String> expressions = readings.stream().map(Reading::expression).toList();
    List<String> queries =
        plan.conditions().stream()
            .map(condition -> source.rows(expressions, condition, database.vendor()))
            .toList();
    Layout layout = first;
    while (true) {
      try {
        return new Mappers(database, readings, format, layout)
            .copy(queries, folder, new Progress(call.host().terminal(), plan.rows()));
      } catch (UnfitValue unfit) {
        int index = layout.fields().stream().map(Field::label).toList().indexOf(unfit.column());
        Field field = layout.fields().get(index);
        Field wider = field.widened().filter(any -> !isMapped(index)).orElseThrow(() -> unfit);
        call.say(unfit.getMessage() + " It is written as " + wider.type() + ".");
        layout = layout.with(field, wider);
        folder.delete();
      }
    }
  }

  boolean isMapped(int index) {
    return readings.get(index).mapped();
  }
}
