package dev.howdah.transfer.importing;

import dev.howdah.transfer.BadArguments;
import dev.howdah.transfer.Host;
import dev.howdah.transfer.Invocation;
import dev.howdah.transfer.TransferException;
import dev.howdah.transfer.args.Flag;
import dev.howdah.transfer.db.Column;
import dev.howdah.transfer.format.Codec;
import dev.howdah.transfer.format.Format;
import dev.howdah.transfer.format.Layout;
import dev.howdah.transfer.row.Field;
import dev.howdah.transfer.row.FieldType;
import dev.howdah.transfer.row.Kind;
import dev.howdah.transfer.store.Location;
import dev.howdah.transfer.store.Staging;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * A Hive table. Hive itself writes the rows, from Avro files, so they take whatever format the
 * table has.
 */
final class HiveDestination implements Destination {
  private static final int MAX_DECIMAL_DIGITS = 38;

  private final Invocation call;
  private final Format format;
  private final HiveTable table;

  HiveDestination(Invocation call, Format format) throws BadArguments {
    this.call = call;
    this.format = format;
    this.table = HiveTable.of(call.given());
  }

  @Override
  public void check() {
    // Hive starts only when there are rows for it.
  }

  @Override
  public Mappers.Copied receive(Extraction rows, Optional<String> lastValue, Checkpoint checkpoint)
      throws IOException, SQLException, InterruptedException {
    Layout layout = rows.layout();
    List<Field> fields = layout.fields().stream().map(this::staged).toList();
    List<String> names = IntStream.range(0, fields.size()).mapToObj(HiveLoad::stagedName).toList();
    try (Host.Hive hive = open();
        Staging staging = Staging.beside(hive.scratch().child("hive-import"))) {
      Staging.recover(hive.scratch().child("hive-import"));
      Mappers.Copied copied =
          rows.copy(
              new Format.Avro(Codec.NONE),
              new Layout(Optional.empty(), fields, names, layout.times()),
              staging.files());
      List<HiveLoad.Incoming> columns = new ArrayList<>();
      for (int i = 0; i < fields.size(); i++) {
        columns.add(incoming(copied.layout().fields().get(i), rows.readings().get(i).column()));
      }
      try (Connection connection = hive.connect()) {
        new HiveLoad(connection, table, columns, call.given()).from(staging.files(), format);
      } catch (SQLException e) {
        throw new TransferException("Hive could not load " + table + ": " + reason(e));
      }
      return copied;
    }
  }

  /** Sqoop's text tables hold times as strings, and its Parquet tables as numbers. */
  private Field staged(Field field) {
    return format instanceof Format.Text && field.kind().isTemporal()
        ? field.as(field.kind(), FieldType.STRING)
        : field;
  }

  private HiveLoad.Incoming incoming(Field field, Column column) {
    String staged =
        switch (field.type()) {
          case LONG -> "bigint";
          case BYTES -> "binary";
          default -> field.type().toString();
        };
    boolean exactDecimal =
        format instanceof Format.Text
            && field.kind() == Kind.DECIMAL
            && column.precision() > 0
            && column.precision() <= MAX_DECIMAL_DIGITS
            && column.scale() >= 0
            && column.scale() <= column.precision();
    String wanted =
        exactDecimal ? "decimal(" + column.precision() + "," + column.scale() + ")" : staged;
    return new HiveLoad.Incoming(field.label().toLowerCase(Locale.ROOT), staged, wanted);
  }

  private Host.Hive open() throws IOException {
    Optional<String> url = call.given().optional(Flag.HS2_URL);
    if (url.isEmpty()) {
      Path folder = call.locations().local(call.given().optional(Flag.LAKE).orElse(".howdah"));
      return call.host().lakes().open(folder);
    }
    String user = call.given().optional(Flag.HS2_USER).orElse(System.getProperty("user.name"));
    return new Host.Hive() {
      @Override
      public Connection connect() throws SQLException {
        return DriverManager.getConnection(url.get(), user, "");
      }

      @Override
      public Location scratch() throws IOException {
        return call.locations().resolve(".");
      }

      @Override
      public void close() {
        // Each connection is closed by its user.
      }
    };
  }

  private static String reason(SQLException failure) {
    String line = StringUtils.substringBefore(String.valueOf(failure.getMessage()), '\n');
    return line.replaceAll("(?i)(?<=password=)[^;\\s]+", "***");
  }

  @Override
  public String toString() {
    return "the Hive table " + table;
  }
}
