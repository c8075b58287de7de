package dev.howdah.source;

import dev.howdah.model.Model;
import dev.howdah.model.ModelException;
import dev.howdah.model.Table;
import dev.howdah.model.bind.ModelFile;
import dev.howdah.model.lock.SchemaLock;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericRecord;

/** Writes models into a test's folder, and takes them through sync and landing. */
final class Models {
  private Models() {}

  static ModelFile sync(Path folder, String yaml)
      throws IOException, ModelException, SourceException {
    ModelFile model = ModelFile.read(Files.writeString(folder.resolve("model.yaml"), yaml));
    return model.save(SchemaReader.read(model, model.spec().tables()));
  }

  static Model bind(Path folder, ModelProposal proposal) throws IOException, ModelException {
    return ModelFile.read(Files.writeString(folder.resolve("model.yaml"), proposal.yaml()))
        .save(proposal.lock())
        .bind();
  }

  /** Each column as "name type". */
  static List<String> columns(SchemaLock lock, String table) {
    return lock.tables().get(table).columns().stream()
        .map(column -> column.name() + " " + column.type())
        .toList();
  }

  /** The landed rows, with NULL as "∅". */
  static List<List<String>> land(Table table) throws IOException, SourceException {
    List<List<String>> rows = new ArrayList<>();
    try (DataFileStream<GenericRecord> records =
        new DataFileStream<>(
            new ByteArrayInputStream(FileLanding.avro(table)), new GenericDatumReader<>())) {
      for (GenericRecord record : records) {
        rows.add(
            table.readColumns().stream()
                .map(
                    column ->
                        Optional.ofNullable(record.get(column.stagedName()))
                            .map(Object::toString)
                            .orElse("∅"))
                .toList());
      }
    }
    return rows;
  }

  /** Creates an H2 database in the folder, and returns its URL. */
  static String h2(Path folder, String script) throws SQLException {
    String url = "jdbc:h2:" + folder.resolve("shop") + ";MODE=MySQL;DATABASE_TO_LOWER=TRUE";
    try (Connection connection = DriverManager.getConnection(url, "etl", "");
        Statement statement = connection.createStatement()) {
      statement.execute(script);
    }
    return url;
  }
}
