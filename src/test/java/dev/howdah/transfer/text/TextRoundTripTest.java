package dev.howdah.transfer.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.transfer.args.Arguments;
import dev.howdah.transfer.row.Field;
import dev.howdah.transfer.row.FieldType;
import dev.howdah.transfer.row.Kind;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextRoundTripTest {
  private static final List<String> PIECES =
      List.of(
          "\"", "\"", "\"\"", ",", "\n", "\r", "\\", "N", "null", "a", "'", "|", "þ", "ÿ", " ",
          "\uFEFF");
  private static final Field TEXT = new Field("t", Types.VARCHAR, Kind.TEXT, FieldType.STRING);
  private static final Field BINARY = new Field("b", Types.BLOB, Kind.BINARY, FieldType.BYTES);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-m 1",
        "--null-string \\\\N --null-non-string \\\\N",
        "--null-string= --null-non-string=",
        "--null-string=\"\"",
        "--fields-terminated-by þ --lines-terminated-by |",
        "--escaped-by \\",
        "--escaped-by \\ --null-string \\\\N",
        "--enclosed-by \"",
        "--enclosed-by \" --escaped-by \"",
        "--enclosed-by \" --escaped-by \\ --null-string \\\\N",
        "--optionally-enclosed-by \"",
        "--optionally-enclosed-by ' --null-string=",
        "--mysql-delimiters"
      })
  void anyValuesReadBack(String flags) throws IOException {
    Delimiters delimiters = delimiters(flags);
    Random random = new Random(flags.hashCode());
    for (int width = 1; width <= 3; width++) {
      List<List<String>> rows = new ArrayList<>();
      for (int i = 0; i < 3000; i++) {
        rows.add(Stream.generate(() -> value(random)).limit(width).toList());
      }

      assertThat(read(write(rows, TEXT, delimiters), delimiters)).containsExactlyElementsOf(rows);
    }
  }

  @Test
  void quotesOnlyWhatWouldBeLost() throws IOException {
    List<String> row =
        Arrays.asList("\"hi\"", "5\" nail", "\"a\" b", "", null, "null", "a,\"b\"", "\"open");

    assertThat(write(List.of(row), TEXT, Delimiters.DEFAULT))
        .isEqualTo("\"hi\",5\" nail,\"a\" b,,null,\"null\",\"a,\"\"b\"\"\",\"\"\"open\"\n");
  }

  @Test
  void tellsEmptyBytesFromNull() throws IOException {
    assertThat(write(List.of(Arrays.asList("", null, "a,")), BINARY, Delimiters.DEFAULT))
        .isEqualTo("\"\",null,61 2c\n");
  }

  @Test
  void readsFilesAsEditorsSaveThem() throws IOException {
    assertThat(read("\uFEFFa,\"b,c\"\r\nd,5\" nail\r\"e,f", Delimiters.DEFAULT))
        .containsExactly(List.of("a", "b,c"), List.of("d", "5\" nail"), List.of("\"e", "f"));
  }

  private static String value(Random random) {
    return random.nextInt(8) == 0
        ? null
        : random.ints(random.nextInt(4), 0, PIECES.size()).mapToObj(PIECES::get).collect(joining());
  }

  private static Delimiters delimiters(String flags) throws IOException {
    return Delimiters.output(
        Arguments.parse(List.of(("import " + flags).split(" "))), Delimiters.DEFAULT);
  }

  private static String write(List<List<String>> rows, Field field, Delimiters delimiters)
      throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (TextWriter writer =
        new TextWriter(out, Collections.nCopies(rows.get(0).size(), field), delimiters)) {
      for (List<String> row : rows) {
        writer.write(
            row.stream()
                .map(value -> value == null ? null : value.getBytes(UTF_8))
                .toArray(byte[][]::new));
      }
    }
    return out.toString(UTF_8);
  }

  private static List<List<String>> read(String text, Delimiters delimiters) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    try (TextReader reader =
        new TextReader(new ByteArrayInputStream(text.getBytes(UTF_8)), delimiters, index -> true)) {
      for (byte[][] row = reader.next(); row != null; row = reader.next()) {
        rows.add(
            Stream.of(row).map(value -> value == null ? null : new String(value, UTF_8)).toList());
      }
    }
    return rows;
  }
}
