package dev.howdah.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.model.bind.ModelFile;
import dev.howdah.model.lock.LockFile;
import dev.howdah.plan.Plan;
import dev.howdah.render.Application;
import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import dev.howdah.testing.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A wrong model gives exit 2 and every problem, each with its line and a suggestion. */
class ModelProblemsTest {
  @Test
  void theSampleIsValid() {
    assertThat(Outcome.of("validate", Sample.MODEL.toString()).succeeded().out())
        .contains("8 tables");
  }

  @Test
  void problemsOfEveryStageComeAtOnce() throws IOException {
    Project project =
        Sample.copy(new Project("wrong"))
            .edit("America/New_York", "America/Nowhere")
            .edit("merge: append", "merg: append")
            .edit("track: [category, price]", "track: [category, prize]")
            .edit("event_time: stock_date", "event_time: quantity");

    Outcome outcome = Outcome.of("validate", project.model().toString());

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err().replace(project.folder() + "/", "").lines())
        .containsExactly(
            "model.yaml:4: 'America/Nowhere' is not a valid timezone. Name a region, such as Europe/Berlin, or UTC.",
            "model.yaml:32: unknown key 'merg' in dim_customer. Did you mean 'merge'?",
            "model.yaml:40: dim_product has no column 'prize'. Did you mean 'price'?",
            "model.yaml:61: 'quantity' is of type int, not a date or timestamp. Name another column.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
          kind: scd2 => kind: scd3 => is not a valid kind. Did you mean
          from: oltp.product => from: otlp.product => no source 'otlp'
          from: oltp.product => from: product => Write it as oltp.product
          from: oltp.product => frm: oltp.product => Did you mean 'from'?
          dimension: dim_product => dimension: dim_prodct => Did you mean 'dim_product'?
          dimension: dim_product => dimension: fact_sales => lookups go in a circle
          by: product_id => by: [product_id, id] => the key of dim_product has 1
          by: product_id => by: update_date => dim_product.id is int
          unit_price: price => quantity: price => already has a column 'quantity'
          quantity - discount => quantity - discont => Did you mean 'discount'?
          quantity - discount => quantity; DROP TABLE x => more than one statement
          quantity - discount => quantity) OR (1 => closes a bracket that is not open
          "decimal(12,2)" => decimal(12,2) => put a value with a comma in quotes
          "decimal(12,2)" => "decimal(40,2)" => P up to 38
          {not_null: quantity} => {not_null: card_number} => The model leaves it out
          user: etl => password: hunter2 => 'password_file'
          example.com/sales => example.com/sales?password=hunter2 => the URL holds a password
          merge: append => track: [name] => does not apply to kind scd1
          pattern: combined => pattern: '(?<time>.*' => is no regular expression: Unclosed group
          pattern: combined => pattern: '(.*) (.*)' => has no named group
          pattern: combined => pattern: '(?<time>.)(.)\\2' => refers back to a group
          exclude: [ip] => event_time: {column: tim} => Did you mean 'time'?
          exclude: [ip] => event_time: {column: time, format: dd/MM/yy} => has yy, which howdah does not read
          path: logs/ => path: logs/*.gz => Every file in it is read
          exclude: [ip] => done_flag: "done/{hour}" => if it holds {date}
          needs: [web_requests, => needs: [web_request, => Did you mean 'web_requests'?
          needs: [web_requests, => needs: [mart_interest, => needs go in a circle
          track: [category, price] => path: a.csv => only with 'history'
          merge: append => lookback: soon => such as 90m
          merge: append => changed_at: id => is given twice
          dim_showroom: => dim-showroom: => such as 'dim_showroom'
          dim_showroom: => dim_product_rejects: => is kept for a table that howdah makes
          track: [category, price] => track: [category, price => not valid YAML
          root: /user/etl/car_sales => root: /user/${x} => Write it like
          """)
  void eachMistakeIsNamed(String from, String to, String message) throws IOException {
    Project project = Sample.copy(new Project("wrong")).edit(from, to);

    Outcome outcome =
        Outcome.of(
            "generate",
            project.model().toString(),
            "--out",
            project.folder().resolve("app").toString());

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains(message).doesNotContain("hunter2");
    assertThat(outcome.err().lines())
        .allMatch(line -> line.matches(".*model\\.yaml:\\d+: .+\\. .+"));
    assertThat(project.folder().resolve("app")).doesNotExist();
  }

  @Test
  void letterCaseLineEndsAndAnchorsChangeNothing() throws Exception {
    Project project =
        Sample.copy(new Project("typed"))
            .edit("# A car", "\ufeff# A car")
            .edit("kind: scd2", "Kind: SCD2")
            .edit("track: [category, price]", "track: [Category, PRICE]")
            .edit("America/New_York", "america/new_york")
            .edit("\"02:00\"", "2:00 am")
            .edit("  dim_showroom:\n", "  dim_showroom: &newest\n")
            .edit(
                "    kind: scd1\n    from: oltp.customer\n    changed_at: update_date\n",
                "    <<: *newest\n    from: oltp.customer\n")
            .edit("\n", "\r\n");

    assertThat(application(project.model())).isEqualTo(application(Sample.MODEL));
  }

  @Test
  void mangledModelsNeverCrash() throws IOException {
    Project project = Sample.copy(new Project("mangled"));
    List<String> lines = Files.readAllLines(project.model());
    List<String> values =
        List.of(
            "",
            " []",
            " {}",
            " [[a]]",
            " {a: b}",
            " null",
            " -1",
            " \"\\0\"",
            " id",
            " \"'\"",
            " dim_date");
    Random random = new Random(7);
    for (int round = 0; round < 300; round++) {
      List<String> mangled = new ArrayList<>(lines);
      int line = random.nextInt(lines.size());
      mangled.set(
          line,
          lines
              .get(line)
              .replaceFirst(
                  "(?<=:).*", Matcher.quoteReplacement(values.get(random.nextInt(values.size())))));
      mangled.remove(random.nextInt(lines.size()));
      Files.write(project.model(), mangled);

      Outcome outcome = Outcome.of("validate", project.model().toString(), "--verbose");

      assertThat(outcome.status())
          .as("%s%n%s", String.join("\n", mangled), outcome.err())
          .isIn(0, 2);
    }
  }

  @Test
  void aLockOfALaterFormatIsRefused() throws IOException {
    Project project = Sample.copy(new Project("later"));
    Path lock = LockFile.beside(project.model());
    Files.writeString(lock, Files.readString(lock).replace("format: 1", "format: 2"));

    assertThat(Outcome.of("validate", project.model().toString()).err())
        .contains("schema.lock.yaml:2", "Upgrade howdah");
  }

  private static Application application(Path file) throws ModelException {
    Model model = ModelFile.read(file).bind();
    return Application.of(Plan.of(model, model.settings().environments().get(0)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          deletes: apply => cannot delete
          tie_break: name => cannot choose among the rows
          max_rejects: 1 => would offer a rejected row again
          key: name => needs the source's primary key
          """)
  void sqoopsMergeIsRefusedWhatItCannotDo(String key, String reason) throws IOException {
    Project project =
        Sample.copy(new Project("wrong")).edit("merge: sqoop", "merge: sqoop\n    " + key);
    assertThat(Outcome.of("validate", project.model().toString()).err())
        .contains(reason, "Use 'merge: overwrite'");
  }
}
