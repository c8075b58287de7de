package dev.howdah.transfer.args;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArgumentsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {"-m 5", "-m5", "--m 5", "-m=5", "--num-mappers=5", "-num-mappers 5", "-m 5 -m 2"})
  void readsAnOptionAsPeopleTypeIt(String spelling) throws IOException {
    assertThat(parse("import " + spelling).required(Flag.NUM_MAPPERS)).isEqualTo("5");
  }

  @Test
  void keepsSettingsAndSkipsWhatOnlySteersMapReduce() throws IOException {
    Arguments given = parse("import -Da=1 -D b=2=3 --bindir . --batch -- --schema sales");

    assertThat(given.settings()).isEqualTo(Map.of("a", "1", "b", "2=3"));
    assertThat(given.flags()).isEqualTo(Map.of(Flag.SCHEMA, "sales"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          import --as-sequencefile          | The option --as-sequencefile is not supported.
          import --tabel=secret             | The option --tabel is not supported. Did you mean --table?
          import -psecret                   | The option -p is not supported.
          import -m 1 secret                | An argument is neither an option nor the value of one. Does a value need quotes?
          import --target-dir --append      | --target-dir needs a value.
          import --append=false             | --append takes no value.
          export --where a                  | The option --where does not apply to export.
          import -Dmapred.output.compress=1 | The setting -Dmapred.output.compress is not supported.
          codegen                           | The tool codegen is not supported. 'sqoop help' lists the tools.
          """)
  void refusesByNameAndRepeatsNoValue(String line, String sentence) {
    assertThatIOException().isThrownBy(() -> parse(line)).withMessage(sentence);
  }

  @Test
  void anyValuesReadBackFromTheirWords() throws IOException {
    Random random = new Random(5);
    List<Flag> flags = Stream.of(Flag.values()).filter(Tool.IMPORT::takes).toList();
    List<String> pieces = List.of("-", "--", "=", "\"", " ", "m1", "-D", "\n", "é", "--table");
    for (int i = 0; i < 500; i++) {
      Arguments given = new Arguments(Tool.IMPORT, Map.of(), Map.of("k", "v=" + i), List.of());
      for (int count = random.nextInt(6); count > 0; count--) {
        Flag flag = flags.get(random.nextInt(flags.size()));
        String value =
            random
                .ints(random.nextInt(4), 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(joining());
        given = given.with(flag, flag.takesValue() ? value : "");
      }

      assertThat(Arguments.parse(given.words())).as("%s", given.words()).isEqualTo(given);
    }
  }

  private static Arguments parse(String line) throws IOException {
    return Arguments.parse(List.of(line.split(" ")));
  }
}
