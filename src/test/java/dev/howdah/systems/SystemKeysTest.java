package dev.howdah.systems;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.howdah.testing.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the model's keys for other systems ask for, and what is said of wrong ones. */
class SystemKeysTest {
  private static final String KEYS =
      """
      ranger: {hive: lake_hive, hdfs: lake_hdfs}
      grants:
        - {users: ann, tables: [Sales]}
        - {groups: loaders, access: load}
      folders: {owner: etl}
      flume:
        clicks: {tail: /var/log/access_log, roll: 5m, kerberos: {principal: etl@X.COM, keytab: /etl.keytab}}
      """;
  private static final String LOCAL =
      """
      local:
        model: /srv/shop/model.yaml
        cron: {howdah: /opt/howdah}
        flume: {clicks: {tail: /srv/log, state: /srv/state}}
      """;

  @Test
  void aModelThatAsksForNothingGetsNothing() throws Exception {
    assertThat(new Shop().prod("").generate("--env", "prod")).doesNotExist();
  }

  @Test
  void theFilesDoNotDependOnWhereTheModelIs() throws Exception {
    Path one = new Shop().withClicks().prod(KEYS).add(LOCAL).generate("--env", "prod");
    Path two = new Shop().withClicks().prod(KEYS).add(LOCAL).generate("--env", "prod");

    assertThat(Files.readAllLines(one.resolveSibling("workflows/generated.txt")))
        .filteredOn(path -> path.startsWith("systems/"))
        .contains(
            "systems/hdfs-setup.sh", "systems/local/crontab", "systems/local/flume/clicks.conf")
        .allSatisfy(
            path ->
                assertThat(one.resolveSibling(path))
                    .hasSameBinaryContentAs(two.resolveSibling(path)));
  }

  @Test
  void namesStayTextAndHdfsPoliciesNeedTheirService() throws Exception {
    String group = "CORP\\Büro \"Süd\"";
    Path ranger =
        new Shop()
            .prod("ranger: {hive: lake}\ngrants: {groups: " + Shop.yaml(group) + "}")
            .generate("--env", "prod")
            .resolve("ranger");

    JsonNode policy =
        new ObjectMapper().readTree(ranger.resolve("lake/howdah-shop-read-sales.json").toFile());
    assertThat(policy.at("/policyItems/0/groups/0").asText()).isEqualTo(group);
    assertThat(ranger.toFile().list()).containsExactly("lake");
  }

  @Test
  void aClustersAgentLandsBelowTheRootAsItsPrincipal() throws Exception {
    Path systems = new Shop().withClicks().prod(KEYS).generate("--env", "prod");

    assertThat(Files.readAllLines(systems.resolve("flume/clicks.conf")))
        .contains(
            "clicks.sources.log.positionFile = /var/lib/flume/shop/prod/clicks/position.json",
            "clicks.sinks.lake.hdfs.path = hdfs://nn:8020/data/shop/logs/",
            "clicks.sinks.lake.hdfs.rollInterval = 300",
            "clicks.sinks.lake.hdfs.kerberosPrincipal = etl@X.COM",
            "clicks.sinks.lake.hdfs.kerberosKeytab = /etl.keytab");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
          [Sales] => [sails] => no table 'sails'. Did you mean 'sales'?
          [Sales] => [] => 'tables' names no table
          users: ann, tables => tables => the grant names nobody
          users: ann => user: ann => Did you mean 'users'?
          users: ann => users: "{USER}" => cannot name a user or a group
          users: ann => users: "ann, bob" => List whole names
          access: load => access: write => Choose from: read, load
          access: load => access: load, tables: sales => cannot limit a load
          hdfs: lake_hdfs => hdfs: lake_hive => cannot be the service of both
          hive: lake_hive => hive: ../hive => Write it like lake_hive
          {owner: etl} => {owner: "etl; id"} => Write it like etl
          {owner: etl} => {group: etl} => folders has no 'owner'
          /srv/shop/model.yaml => model.yaml => Give the whole path
          /opt/howdah => "/opt/how\\tdah" => Give the whole path
          clicks: {tail: /var => sales: {tail: /var => Name a table of kind log
          clicks: {tail: /srv => klicks: {tail: /srv => Did you mean 'clicks'?
          /var/log/access_log => "/var/*/access_log" => with * only in the file's name
          /var/log/access_log => /var/log/ => Give the whole path
          /srv/state => "/srv/a,b" => without a comma
          roll: 5m => roll: 0s => a number above 0
          keytab: /etl.keytab => keytab: etl.keytab => Give the whole path
          """)
  void aWrongKeyIsNamedWithItsLine(String right, String wrong, String message) throws Exception {
    Shop shop = new Shop().withClicks().prod(KEYS).add(LOCAL);
    String model = Files.readString(shop.project().model());
    long line = model.substring(0, model.indexOf(right) + 1).lines().count();

    Outcome outcome = Outcome.of("validate", shop.project().edit(right, wrong).model().toString());

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err().lines())
        .singleElement()
        .asString()
        .contains("model.yaml:" + line + ": ", message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      value = {
        "grants: {users: ann} => prod has no 'ranger'",
        "ranger: {hive: lake} => has no use without 'grants'"
      })
  void grantsAndTheirServicesComeTogether(String keys, String message) throws Exception {
    Path model = new Shop().prod(keys).project().model();

    assertThat(Outcome.of("validate", model.toString()).err()).contains(message);
  }
}
