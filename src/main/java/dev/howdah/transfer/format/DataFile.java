package dev.howdah.transfer.format;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.howdah.transfer.TransferException;
import dev.howdah.transfer.row.RowReader;
import dev.howdah.transfer.store.Location;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** A file of rows, whose first bytes show its format. */
public record DataFile(Location location, Content content) {
  public enum Content {
    TEXT,
    AVRO,
    PARQUET;

    public static Content of(Format format) {
      if (format instanceof Format.Text) {
        return TEXT;
      }
      return format instanceof Format.Avro ? AVRO : PARQUET;
    }

    @Override
    public String toString() {
      return this == TEXT ? "text" : StringUtils.capitalize(name().toLowerCase(Locale.ROOT));
    }
  }

  /** The file itself, or those in and below a folder, without the hidden and the empty ones. */
  public static List<DataFile> in(Location place) throws IOException {
    List<DataFile> files = new ArrayList<>();
    if (!place.isFolder()) {
      at(place).ifPresent(files::add);
      return files;
    }
    for (Location entry : place.list()) {
      if (!entry.isHidden()) {
        files.addAll(in(entry));
      }
    }
    return files;
  }

  /** The last part of a folder that has rows, which shows what further rows must be like. */
  public static Optional<DataFile> lastIn(Location folder) throws IOException {
    List<Location> entries = folder.isFolder() ? folder.list() : List.of();
    for (int i = entries.size() - 1; i >= 0; i--) {
      Location entry = entries.get(i);
      Optional<DataFile> file = entry.isHidden() || entry.isFolder() ? Optional.empty() : at(entry);
      if (file.isPresent()) {
        return file;
      }
    }
    return Optional.empty();
  }

  private static Optional<DataFile> at(Location file) throws IOException {
    try (InputStream in = file.open()) {
      String start = new String(in.readNBytes(5), US_ASCII);
      if (start.startsWith("SEQ\6")) {
        throw new TransferException(file + " is a SequenceFile, which is not supported.");
      }
      Content content = Content.TEXT;
      if (start.startsWith("Obj\1")) {
        content = Content.AVRO;
      } else if (start.matches("(?s)PAR1[^ -~]")) {
        content = Content.PARQUET;
      }
      return start.isEmpty() ? Optional.empty() : Optional.of(new DataFile(file, content));
    }
  }

  public InputStream openText() throws IOException {
    return Codec.open(location);
  }

  public TypedReader openTyped() throws IOException {
    try {
      return content == Content.AVRO ? new AvroReader(location) : new ParquetRowReader(location);
    } catch (IOException | RuntimeException e) {
      throw new TransferException(
          location + " cannot be read as " + content + ": " + e.getMessage());
    }
  }

  /** Says where reading failed. The formats' libraries report damage by unchecked exceptions. */
  public TransferException failure(RowReader reader, Exception cause) {
    return new TransferException(location + ", " + reader.place() + ": " + cause.getMessage());
  }
}
