package dev.howdah.manual;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.howdah.cli.Main;
import dev.howdah.testing.Outcome;
import dev.howdah.testing.Sample;
import dev.howdah.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.text.StringTokenizer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/**
 * The commands and models of the pages and of --help, most of which name servers that do not exist.
 */
class ManualTest {
  private static final Pattern COMMAND =
      Pattern.compile("(?m)^(?:\\$ |source <\\()?(?:\\./)?howdah (.*?)(?: +[#|>].*|\\))?$");
  private static final Schema SCHEMA =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
          .getSchema(Outcome.of("schema").succeeded().out());

  @Test
  void everyCommandInThePagesIsOneThatHowdahTakes() throws IOException {
    List<String> commands = new ArrayList<>();
    for (Page page : Page.all()) {
      page.blocks().forEach(block -> commands.addAll(commandsIn(block.text())));
    }
    assertThat(commands).hasSizeGreaterThan(25).allSatisfy(ManualTest::parse);
  }

  @Test
  void everyHelpHasAnExampleOfItsCommand() {
    for (String name : new CommandLine(new Main()).getSubcommands().keySet()) {
      assertThat(commandsIn(Outcome.of(name, "--help").succeeded().out()))
          .as(name)
          .isNotEmpty()
          .allMatch(command -> command.startsWith(name))
          .allSatisfy(ManualTest::parse);
    }
  }

  @Test
  void aMistypedCommandGetsASuggestion() {
    assertThat(Outcome.of("genrate", "model.yaml"))
        .isEqualTo(new Outcome(2, "", "There is no command 'genrate'. Did you mean 'generate'?\n"));
  }

  @Test
  void completionKnowsCommandsAndOptions() throws Exception {
    String script =
        Outcome.of("completion").succeeded().out()
            + "\ntry() { COMP_WORDS=(howdah \"$@\"); COMP_CWORD=$#; COMP_LINE=\"howdah $*\"; _complete_howdah; echo \"${COMPREPLY[@]}\"; }; try rep; try run --reb";
    Process bash =
        new ProcessBuilder(
                "bash",
                Files.writeString(Scratch.newFolder("completion-").resolve("try.sh"), script)
                    .toString())
            .start();
    assertThat(bash.inputReader().lines().map(String::strip))
        .containsExactly("report", "--rebuild");
  }

  @Test
  void everyModelInThePagesFitsTheSchema() throws IOException {
    List<String> models = new ArrayList<>(List.of(Files.readString(Sample.MODEL)));
    for (Page page : Page.all()) {
      models.addAll(page.texts("yaml"));
    }
    assertThat(models)
        .hasSizeGreaterThan(10)
        .allSatisfy(model -> assertThat(SCHEMA.validate(ShownModel.of(model))).as(model).isEmpty());
  }

  @Test
  void validatePrintsWhatTheLintPageShows() throws IOException {
    Path app = Files.createDirectory(Scratch.newFolder("lint-page-").resolve("app"));
    Files.writeString(
        app.resolve("workflow.xml"),
        "<workflow-app xmlns='uri:oozie:workflow:0.5' name='app'><start to='choose'/>"
            + "\n".repeat(13)
            + "<decision name='choose'><switch><case to='claen-up'>true</case><default to='end'/></switch></decision>"
            + "<end name='end'/></workflow-app>");
    Outcome outcome = Outcome.of("validate", app.toString());
    assertThat(
            "$ ./howdah validate app\n"
                + (outcome.out() + outcome.err()).replace(app.toString(), "app"))
        .isEqualTo(new Page(Path.of("docs/lint.md")).texts("console").get(0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
          t: {kind: copy, form: db.t} => unknown key 'form'
          t: {kind: scd3, from: db.t} => 'scd3' is not a valid kind
          t: {kind: copy, from: db.t, track: a} => 'track' does not apply to kind copy
          checks: {not_null: a, on_fail: shout} => 'shout' is not a valid on_fail
          """)
  void theSchemaRefusesWhatTheParserRefuses(String part, String parserError) throws IOException {
    Path model =
        Files.writeString(
            Scratch.newFolder("invalid-model-").resolve("model.yaml"),
            ShownModel.merged(List.of(part)));

    assertThat(Outcome.of("validate", model.toString()).err()).contains(parserError);
    assertThat(SCHEMA.validate(ShownModel.of(part))).isNotEmpty();
  }

  private static List<String> commandsIn(String text) {
    return COMMAND
        .matcher(text.replace("\\\n", " "))
        .results()
        .map(command -> command.group(1))
        .toList();
  }

  private static void parse(String command) {
    // -P would wait for a password.
    String[] words = new StringTokenizer(command.replace(" -P", ""), ' ', '"').getTokenArray();
    new CommandLine(new Main()).setCaseInsensitiveEnumValuesAllowed(true).parseArgs(words);
  }
}
