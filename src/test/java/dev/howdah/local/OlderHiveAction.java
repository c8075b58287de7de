package dev.howdah.local;

import java.sql.SQLException;
import java.sql.Statement;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** The hive2 action, sent to {@link OlderHive}. */
public final class OlderHiveAction extends BackgroundAction {
  public OlderHiveAction() {
    super("hive2", HIVE_AND_PIG);
  }

  @Override
  void run(ActionSpec action) throws Exception {
    OlderHive.inSession(
        action.params(Set.of()),
        session -> {
          for (String sql : SqlScript.split(action.script())) {
            try (Statement statement = session.createStatement()) {
              // Hive evaluates a simple query only as its rows are fetched.
              if (statement.execute(sql)) {
                SampleDays.rowsOf(statement.getResultSet());
              }
            } catch (SQLException e) {
              throw new SQLException(e.getMessage() + " in: " + StringUtils.abbreviate(sql, 200));
            }
          }
          return null;
        });
  }
}
