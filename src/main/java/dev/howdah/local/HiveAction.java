package dev.howdah.local;

import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.util.Time;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The {@code hive2} action: runs a script in a new session of the embedded Hive. */
public sealed class HiveAction extends BackgroundAction {
  private static final Logger LOG = LoggerFactory.getLogger(HiveAction.class);
  private static final Pattern VARIABLE = Pattern.compile("\\$\\{(?:hivevar:)?([^}$:\\s]+)}");
  private static final Pattern ASSIGNMENT =
      Pattern.compile("(?i)set\\s+(?:hivevar:)?([^=\\s]+)\\s*=");

  private static final Pattern DATABASE = Pattern.compile("jdbc:hive2://[^/]*/(\\w+)([;?#].*)?");

  /** Each would have Hive leave the one Tez session that works here. */
  private static final Pattern PLACEMENT =
      Pattern.compile("(?is)set\\s+(hive\\.execution\\.engine|[\\w.]+\\.queue\\.?name)\\s*=.*");

  /** The older {@code hive} action, which differs only in how a cluster runs it. */
  public static final class CommandLine extends HiveAction {
    public CommandLine() {
      super("hive");
    }
  }

  public HiveAction() {
    this("hive2");
  }

  private HiveAction(String type) {
    super(type, HIVE_AND_PIG);
  }

  @Override
  void run(ActionSpec action) throws IOException, SQLException {
    action.refuseArguments(Set.of("-i", "-f", "-e", "--database"));
    Optional<String> query = action.text("query");
    List<String> statements = new ArrayList<>(openingStatements(action));
    statements.addAll(SqlScript.split(query.isPresent() ? query.get() : action.script()));
    Map<String, String> params = action.params(Set.of("--hivevar", "-hivevar", "--define", "-d"));
    statements.removeIf(PLACEMENT.asMatchPredicate());
    requireVariables(statements, params.keySet());
    try (Connection session = EmbeddedHive.connect(params)) {
      for (String sql : statements) {
        if (wasKilled(action)) {
          throw new CancellationException("The action was killed.");
        }
        execute(session, sql);
      }
    }
  }

  /** What the URL and the arguments would have done to the session. */
  private static List<String> openingStatements(ActionSpec action) {
    Stream<String> database =
        action.text("jdbc-url").map(DATABASE::matcher).filter(Matcher::matches).stream()
            .flatMap(
                url ->
                    Stream.of("CREATE DATABASE IF NOT EXISTS `%s`", "USE `%s`")
                        .map(sql -> sql.formatted(url.group(1))));
    return Stream.concat(
            database,
            action.arguments(Set.of("--hiveconf", "-hiveconf")).stream()
                .map(setting -> "SET " + setting))
        .toList();
  }

  /** Hive leaves an unset variable in place, where it would end up in data or in a path. */
  private static void requireVariables(List<String> statements, Set<String> params)
      throws IOException {
    Set<String> known = new HashSet<>(params);
    for (String sql : statements) {
      for (Matcher use = VARIABLE.matcher(sql); use.find(); ) {
        if (!known.contains(use.group(1))) {
          throw new IOException("The script uses " + use.group() + ", which no <param> sets.");
        }
      }
      Matcher assignment = ASSIGNMENT.matcher(sql);
      if (assignment.lookingAt()) {
        known.add(assignment.group(1));
      }
    }
  }

  private static void execute(Connection session, String sql) throws SQLException {
    long start = Time.monotonicNow();
    try (Statement statement = session.createStatement()) {
      if (statement.execute(sql)) {
        drain(statement.getResultSet());
      }
    } finally {
      // Up to the first value, which may be a password.
      LOG.info("{} ms: {}", Time.monotonicNow() - start, sql.split("[\n='\"]", 2)[0]);
    }
  }

  /** Hive evaluates a simple query, and any assertion in it, only as its rows are fetched. */
  private static void drain(ResultSet rows) throws SQLException {
    long count = 0;
    while (rows.next()) {
      count++;
    }
    LOG.debug("Fetched {} rows", count);
  }
}
