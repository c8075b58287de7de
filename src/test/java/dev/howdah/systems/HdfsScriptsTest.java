package dev.howdah.systems;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Outcome;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Runs the generated scripts with an hdfs command that prints what it is asked to change. */
class HdfsScriptsTest {
  @Test
  void setUpGivesANewUserAHomeAndAClosedLake() throws Exception {
    Outcome outcome = setUp("{owner: etl}", "false");

    assertThat(outcome.out().lines())
        .containsExactly(
            "dfs -mkdir -p hdfs://nn:8020/user/etl",
            "dfs -chown etl hdfs://nn:8020/user/etl",
            "dfs -chmod 700 hdfs://nn:8020/user/etl",
            "dfs -mkdir -p hdfs://nn:8020/data/shop",
            "dfs -chown etl hdfs://nn:8020/data/shop",
            "dfs -chmod 700 hdfs://nn:8020/data/shop",
            "dfs -mkdir -p hdfs://nn:8020/data/shop/logs",
            "dfs -chown etl hdfs://nn:8020/data/shop/logs",
            "dfs -chmod 700 hdfs://nn:8020/data/shop/logs");
    assertThat(outcome.err()).contains("password in hdfs://nn:8020/user/etl/db.password");
  }

  @Test
  void setUpLeavesOtherFoldersAloneAndClosesThePassword() throws Exception {
    Outcome outcome = setUp("{owner: etl, group: data}", "true");

    assertThat(outcome.out().lines())
        .containsExactly(
            "dfs -mkdir -p hdfs://nn:8020/data/shop",
            "dfs -chown etl:data hdfs://nn:8020/data/shop",
            "dfs -chmod 750 hdfs://nn:8020/data/shop",
            "dfs -chown etl:data hdfs://nn:8020/user/etl/db.password",
            "dfs -chmod 400 hdfs://nn:8020/user/etl/db.password");
    assertThat(outcome.err()).isEmpty();
  }

  @Test
  void anAgentFirstClosesTheFileThatItsHostLeftOpen() throws Exception {
    Shop shop = new Shop().withClicks().prod("flume: {clicks: {tail: /var/log/access_log}}");
    shop.program("uname", "echo web1.example.com\n");
    shop.program("flume-ng", "ls clicks.conf && echo \"$@\"\n");
    shop.program(
        "hdfs",
        """
        case "$*" in
          'dfs -stat %n hdfs://nn:8020/data/shop/logs/_clicks.web1.*.log.tmp') echo _clicks.web1.7.log.tmp ;;
          *) echo "$@" ;;
        esac
        """);

    assertThat(run(shop, "flume/clicks.sh").out().replace("hdfs://nn:8020/data/shop/", "").lines())
        .containsExactly(
            "debug recoverLease -path logs/_clicks.web1.7.log.tmp -retries 10",
            "dfs -mv logs/_clicks.web1.7.log.tmp logs/clicks.web1.7.log",
            "clicks.conf",
            "agent -Xmx512m --name clicks --conf-file clicks.conf");
  }

  private static Outcome setUp(String folders, String exists) throws Exception {
    Shop shop = new Shop().withClicks().prod("folders: " + folders);
    shop.program("hdfs", "if [ \"$2\" = -test ]; then " + exists + "; else echo \"$@\"; fi\n");
    return run(shop, "hdfs-setup.sh");
  }

  private static Outcome run(Shop shop, String script) throws Exception {
    Path file = shop.generate("--env", "prod").resolve(script);
    return shop.shell(Map.of("SCRIPT", file.toString())).run("sh \"$SCRIPT\"").succeeded();
  }
}
