package dev.howdah.transfer.args;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptionsFileTest {
  @Test
  void readsOneArgumentALine() throws IOException {
    String text =
        """
        # A comment
          --query\r

        SELECT 'é' # kept \\
        # dropped
          FROM t
        " padded "
        'say "it"'
        """;

    assertThat(OptionsFile.parse("f", text))
        .containsExactly("--query", "SELECT 'é' # kept FROM t", " padded ", "say \"it\"");
  }

  @Test
  void namesAFileThatIsNotUtf8(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("o.txt"), "import\n", UTF_16);

    assertThatIOException()
        .isThrownBy(
            () ->
                OptionsFile.expand(
                    List.of("--options-file", "o.txt"),
                    name -> Files.readString(folder.resolve(name))))
        .withMessage("o.txt is not UTF-8 text. Save it as UTF-8.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"'open", "ends in 'x'", "\"", "\"two \\\nlines\"", "unfinished \\"})
  void refusesWhatSqoopRefuses(String text) {
    assertThatIOException()
        .isThrownBy(() -> OptionsFile.parse("sales.options", text))
        .withMessageContaining("sales.options");
  }
}
