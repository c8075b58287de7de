package dev.howdah.transfer.importing;

import dev.howdah.transfer.TransferException;
import dev.howdah.transfer.format.DataFile;
import dev.howdah.transfer.format.Format;
import dev.howdah.transfer.format.Layout;
import dev.howdah.transfer.format.TypedReader;
import dev.howdah.transfer.row.Field;
import dev.howdah.transfer.row.FieldType;
import dev.howdah.transfer.store.Location;
import java.io.IOException;
import java.util.Optional;

/** The files that an import joins, which decide its types where a column could have two. */
record OlderRows(String folder, Optional<Layout> layout) {
  static final OlderRows NONE = new OlderRows("", Optional.empty());

  static OlderRows in(Location folder, Format format) throws IOException {
    Optional<DataFile> file = DataFile.lastIn(folder);
    if (file.isEmpty()) {
      return NONE;
    }
    DataFile.Content wanted = DataFile.Content.of(format);
    if (file.get().content() != wanted) {
      throw new TransferException(
          "%s holds %s files, so no reader could take %s ones with them."
              .formatted(folder, file.get().content(), wanted));
    }
    if (wanted == DataFile.Content.TEXT) {
      return NONE;
    }
    try (TypedReader reader = file.get().openTyped()) {
      return new OlderRows(folder.toString(), Optional.of(reader.layout()));
    }
  }

  /** The layout of new rows, widened as far as the older ones were, and in their zone. */
  Layout adopt(Extraction rows) {
    Layout fresh = rows.layout();
    for (int i = 0; i < fresh.fields().size(); i++) {
      Field field = fresh.fields().get(i);
      Optional<FieldType> older = typeOf(fresh, i);
      Optional<Field> wider = field.widened().filter(it -> older.equals(Optional.of(it.type())));
      if (wider.isPresent() && !rows.isMapped(i)) {
        fresh = fresh.with(field, wider.get());
      }
    }
    return fresh.with(layout.orElse(fresh).times());
  }

  void checkFit(Layout fresh) throws TransferException {
    for (int i = 0; i < fresh.fields().size(); i++) {
      Field field = fresh.fields().get(i);
      FieldType older = typeOf(fresh, i).orElse(field.type());
      if (older != field.type()) {
        throw new TransferException(
            ("The column %s needs the type %s, but it is %s in %s. Nothing was added."
                    + " Import the whole table again, with --delete-target-dir.")
                .formatted(field.label(), field.type(), older, folder));
      }
    }
  }

  private Optional<FieldType> typeOf(Layout fresh, int index) {
    return layout.flatMap(
        older ->
            older.find(fresh.fields().get(index).label(), fresh.names().get(index)).stream()
                .mapToObj(found -> older.fields().get(found).type())
                .findFirst());
  }
}
