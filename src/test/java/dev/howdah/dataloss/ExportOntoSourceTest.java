package dev.howdah.dataloss;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An export onto a table that the model reads is a model error, however the model names it. */
class ExportOntoSourceTest {
  private static final String URL = "jdbc:mysql://db.example.com/shop";
  private static final String ERROR = "would overwrite";

  @TempDir Path directory;

  private String validate(
      String readUrl, String writeUrl, String table, String target, String environments)
      throws IOException {
    Path model =
        Files.writeString(
            directory.resolve("model.yaml"),
            """
            name: m
            sources: {db: {url: '%s'}, dw: {url: '%s'}}
            tables:
              reader: {kind: copy, %s}
              days: {kind: calendar, first: 2026-01-01, last: 2026-01-02}
            exports:
              days: {to: %s}
            %s
            """
                .formatted(readUrl, writeUrl, table, target, environments));
    Outcome outcome = Outcome.of("validate", model.toString());
    assertThat(outcome.err()).doesNotContain("Unexpected");
    return outcome.status() == 2 ? outcome.err() : "";
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
          from: db.T => db.t => true
          from: db.t => db.shop.t => true
          from: db.t => db.archive.t => false
          source: db, query: "SELECT id FROM t WHERE active = 1" => db.t => true
          source: db, query: "SELECT id FROM u JOIN `shop`.`t` USING (id)" => db.t => true
          source: db, query: "SELECT id FROM u STRAIGHT_JOIN bücher" => db.Bücher => true
          source: db, query: "WITH t AS (SELECT * FROM t) SELECT * FROM t" => db.t => true
          source: db, query: "WITH t AS (SELECT * FROM u) SELECT * FROM t" => db.t => false
          source: db, query: "SELECT t, 'from t' FROM u t" => db.t => false
          from: db.u, where: "id IN (SELECT id FROM t)" => db.t => true
          """)
  void everyTableOfAQueryCounts(String table, String target, boolean isRead) throws IOException {
    assertThat(validate(URL, URL, table, target, "").contains(ERROR)).isEqualTo(isRead);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          jdbc:mysql://db/shop => jdbc:mysql://db/shop => dw.t => true
          jdbc:mysql://db/shop => jdbc:mysql://DB:3306/shop?useSSL=true => dw.t => true
          jdbc:mysql://localhost/shop => jdbc:mysql://other,127.0.0.1/shop => dw.t => true
          jdbc:mysql://db/shop => jdbc:mysql://db/reports => dw.shop.t => true
          jdbc:mysql://db/shop => jdbc:mysql://db/reports => dw.t => false
          jdbc:mysql://db/shop => jdbc:mysql://db:3307/shop => dw.t => false
          jdbc:postgresql://db/shop => jdbc:postgresql://db:5432/shop => dw.public.t => true
          jdbc:postgresql:shop => jdbc:postgresql://localhost/shop => dw.t => true
          jdbc:postgresql://db/shop?currentSchema=a,b => jdbc:postgresql://db/shop => dw.b.t => true
          jdbc:postgresql://db/shop => jdbc:postgresql://db/shop?currentSchema=mart => dw.t => false
          jdbc:postgresql://db/shop => jdbc:postgresql://db/reports => dw.t => false
          jdbc:h2:./shop => jdbc:h2:file:./data/../shop;MODE=MySQL => dw.t => true
          jdbc:h2:./shop => jdbc:h2:./reports => dw.t => false
          """)
  void sourcesAreComparedByTheirAddress(
      String readUrl, String writeUrl, String target, boolean isRead) throws IOException {
    assertThat(validate(readUrl, writeUrl, "from: db.t", target, "").contains(ERROR))
        .isEqualTo(isRead);
  }

  @Test
  void urlOfAnEnvironmentCounts() throws IOException {
    String environments = "environments: {prod: {sources: {dw: {url: '" + URL + "'}}}}";

    assertThat(validate(URL, "jdbc:mysql://localhost/test", "from: db.t", "dw.t", environments))
        .contains(
            "model.yaml:7: reader is read from dw.t, which the export of days would overwrite");
  }
}
