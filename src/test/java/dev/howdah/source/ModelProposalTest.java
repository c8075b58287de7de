package dev.howdah.source;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.howdah.model.Dialect;
import dev.howdah.model.Kind;
import dev.howdah.model.Model;
import dev.howdah.model.Source;
import dev.howdah.model.Table;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModelProposalTest {
  @TempDir Path folder;

  private ModelProposal propose(String script) throws Exception {
    return ModelProposal.propose(
        Models.h2(folder, script), "etl", Optional.empty(), Optional.empty());
  }

  @Test
  void choosesAKindForEachTable() throws Exception {
    ModelProposal proposal =
        propose(
            """
        CREATE TABLE note (body VARCHAR(9), updated_at DATETIME);
        CREATE TABLE region (id INT PRIMARY KEY, password_changed_at DATETIME);
        CREATE TABLE account (id INT PRIMARY KEY, password VARCHAR(9), created_at DATETIME, updated_at DATETIME);
        CREATE TABLE sale (id INT PRIMARY KEY, account_id INT REFERENCES account (id), event_date DATE,
          touched DATETIME NOT NULL ON UPDATE CURRENT_TIMESTAMP);
        CREATE VIEW recent AS SELECT * FROM sale""");

    assertThat(proposal.yaml())
        .contains("name: shop\ndatabase: shop\n")
        .endsWith(
            """
        tables:
          account:
            kind: scd1  # the newest row of each key
            from: shop.account
            key: id
            changed_at: [updated_at, created_at]
            exclude: [password]  # named like a secret

          note:
            kind: copy  # it has no primary key
            from: shop.note

          region:
            kind: copy  # no column tells when a row changed
            from: shop.region
            key: id

          sale:
            kind: fact  # dated rows that refer to other tables
            from: shop.sale
            key: id
            changed_at: touched
            event_time: event_date
        """);
    assertThat(Models.bind(folder, proposal).tables()).hasSize(proposal.tables()).hasSize(4);
  }

  @Test
  void avoidsWhatWouldFailToLoad() throws Exception {
    Model model =
        Models.bind(
            folder,
            propose(
                """
        CREATE TABLE login (token VARCHAR(9) PRIMARY KEY, tags INT ARRAY, updated_at DATETIME);
        CREATE TABLE vault (secret VARCHAR(9));
        CREATE TABLE probe (id INT PRIMARY KEY, fine DATE, far DATE, updated_at TIMESTAMP(9));
        INSERT INTO probe VALUES (1, '2026-03-04', '12026-01-01', '2026-03-04 10:00:00.123456789')"""));

    Table login = model.table("login").orElseThrow();
    assertThat(login.kind()).isEqualTo(new Kind.Copy());
    assertThat(login.excluded()).containsExactly("token", "tags");
    assertThat(model.table("vault")).isEmpty();
    assertThat(model.table("probe").orElseThrow().columns())
        .extracting(column -> column.type().sql())
        .containsExactly("int", "date", "string", "string");
  }

  @Test
  void givesEveryTableAValidName() throws Exception {
    Model model =
        Models.bind(
            folder,
            propose(
                Stream.of("a b", "a_b", "howdah_state", "x", "x_rejects", "null", "q: #'{\n", "2nd")
                    .map(
                        name ->
                            "CREATE TABLE \""
                                + name
                                + "\" (\"the: id\" INT PRIMARY KEY, \"api token, #\" INT);")
                    .collect(joining())));

    assertThat(model.tables())
        .extracting(Table::name)
        .containsExactly(
            "c_2nd", "a_b_2", "a_b", "source_howdah_state", "null", "q", "x", "x_rejects_2");
    assertThat(model.tables())
        .allSatisfy(table -> assertThat(table.excluded()).containsExactly("api_token"));
  }

  @Test
  void leavesOutATableThatTheUserMayNotRead() throws Exception {
    String url =
        Models.h2(
                folder,
                "CREATE TABLE open (id INT); CREATE TABLE shut (id INT); CREATE USER guest PASSWORD 'pw'; GRANT SELECT ON open TO guest")
            .replace(";MODE=MySQL", "");

    Source source = new Source("shop", Dialect.H2, url, "guest", Optional.empty(), ZoneOffset.UTC);

    try (Catalog catalog = new H2Catalog(DriverManager.getConnection(url, "guest", "pw"))) {
      Map<String, ProposedTable> tables = DatabaseSurvey.of(catalog, source);

      assertThat(tables.get("open")).isInstanceOf(ProposedTable.Loaded.class);
      assertThat(tables.get("shut")).isEqualTo(ProposedTable.LeftOut.denied("shut"));
    }
  }

  @Test
  void refusesAUrlWithAPassword() {
    assertThatThrownBy(
            () ->
                ModelProposal.propose(
                    "jdbc:h2:mem:x;PASSWORD=hidden", "etl", Optional.empty(), Optional.empty()))
        .hasMessageContaining("the URL holds a password")
        .hasMessageNotContaining("hidden");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "customer_password",
        "PasswordHash",
        "pwd",
        "user_pass",
        "client_secret",
        "accessToken",
        "api_key",
        "card_number",
        "CreditCardNo",
        "cc_num",
        "cvv2"
      })
  void recognisesSecrets(String column) {
    assertThat(ColumnRoles.isSecret(column)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "passenger",
        "compass",
        "card_type",
        "secretary",
        "boarding_pass",
        "token_count",
        "acc_no",
        "product_key"
      })
  void leavesOtherColumnsAlone(String column) {
    assertThat(ColumnRoles.isSecret(column)).isFalse();
  }
}
