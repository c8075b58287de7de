package dev.howdah.model.bind;

import dev.howdah.model.Column;
import dev.howdah.model.Export;
import dev.howdah.model.Kind;
import dev.howdah.model.LakeType;
import dev.howdah.model.Problems;
import dev.howdah.model.Table;
import dev.howdah.model.spec.ExportSpec;
import dev.howdah.model.yaml.Text;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks exports against the columns of their tables. */
final class ExportBinder {
  private static final Column PARTITION =
      Column.of(Column.EVENT_DATE, LakeType.Simple.STRING, ZoneOffset.UTC);

  private ExportBinder() {}

  /** Leaves out the export of a table that is not among these. */
  static List<Export> bind(List<ExportSpec> exports, List<Table> tables, Problems problems) {
    return exports.stream()
        .flatMap(
            export ->
                tables.stream()
                    .filter(table -> table.name().equals(export.table()))
                    .map(table -> bind(export, table, problems)))
        .toList();
  }

  private static Export bind(ExportSpec export, Table table, Problems problems) {
    List<Column> all = new ArrayList<>(table.columns());
    Columns known = Columns.of(table, problems);
    if (table.kind() instanceof Kind.Fact) {
      all.add(PARTITION);
      known.add(PARTITION);
    }
    List<Column> columns =
        export.columns().isEmpty()
            ? List.copyOf(all)
            : known.findAll(export.columns()).stream().distinct().toList();
    List<Column> key = new ArrayList<>();
    for (Text name : export.key()) {
      Optional<Column> column = known.find(name);
      column.ifPresent(key::add);
      if (column.isPresent() && !columns.contains(column.get())) {
        problems.add(
            name.at(), "the key '" + name.value() + "' is not exported", "Add it to 'columns'.");
      }
    }
    return new Export(
        table,
        export.source(),
        export.target(),
        columns,
        key.stream().distinct().toList(),
        export.allowMassDelete(),
        export.modelInputs());
  }
}
