package dev.howdah.transfer.format;

import dev.howdah.transfer.BadArguments;
import dev.howdah.transfer.args.Arguments;
import dev.howdah.transfer.args.Flag;
import dev.howdah.transfer.row.RowWriter;
import dev.howdah.transfer.store.Location;
import dev.howdah.transfer.text.Delimiters;
import dev.howdah.transfer.text.TextWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** How rows are written. */
public sealed interface Format {
  static Format of(Arguments given) throws BadArguments {
    given.allowOneOf(Flag.AS_TEXTFILE, Flag.AS_AVRODATAFILE, Flag.AS_PARQUETFILE);
    Optional<String> named = given.optional(Flag.COMPRESSION_CODEC);
    Optional<Codec> codec =
        named.isPresent() ? Optional.of(Codec.named(named.get())) : Optional.empty();
    if (given.has(Flag.AS_PARQUETFILE)) {
      if (codec.equals(Optional.of(Codec.BZIP2))) {
        throw new BadArguments("Parquet has no bzip2; use snappy or gzip.");
      }
      return new Parquet(codec.orElse(Codec.SNAPPY));
    }
    Codec chosen = codec.orElse(given.has(Flag.COMPRESS) ? Codec.GZIP : Codec.NONE);
    return given.has(Flag.AS_AVRODATAFILE)
        ? new Avro(chosen)
        : new Text(Delimiters.output(given, Delimiters.DEFAULT), chosen);
  }

  /** What follows a part's number in its name. */
  String extension();

  /** The last parameter says how many files are written at once, and so share the memory. */
  RowWriter create(Location file, Layout layout, int writers) throws IOException;

  /** Loads the format's library in the background, while the database is still being asked. */
  default void warmUp() {
    if (!(this instanceof Text)) {
      var unused = CompletableFuture.runAsync(AvroWriter::rehearse);
    }
  }

  record Text(Delimiters delimiters, Codec codec) implements Format {
    @Override
    public String extension() {
      return codec.extension();
    }

    @Override
    public RowWriter create(Location file, Layout layout, int writers) throws IOException {
      return new TextWriter(open(file), layout.fields(), delimiters);
    }

    public OutputStream open(Location file) throws IOException {
      return Codec.create(file);
    }
  }

  record Avro(Codec codec) implements Format {
    @Override
    public String extension() {
      return ".avro";
    }

    @Override
    public RowWriter create(Location file, Layout layout, int writers) throws IOException {
      return new AvroWriter(file.create(), layout, codec);
    }
  }

  record Parquet(Codec codec) implements Format {
    @Override
    public String extension() {
      return ".parquet";
    }

    @Override
    public RowWriter create(Location file, Layout layout, int writers) throws IOException {
      return new ParquetRowWriter(file, layout, codec, writers);
    }
  }
}
