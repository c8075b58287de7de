package dev.howdah.source;

import dev.howdah.model.RelationName;
import dev.howdah.model.Source;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Surveys every base table of a database, in the light of its foreign keys. */
final class DatabaseSurvey {
  private DatabaseSurvey() {}

  /** The decision for each table, by its name in the source. */
  static Map<String, ProposedTable> of(Catalog catalog, Source source)
      throws SQLException, SourceException {
    Map<String, TableSurvey> surveys = new TreeMap<>();
    Map<String, ProposedTable> proposals = new TreeMap<>();
    Set<String> referring = new HashSet<>();
    Set<String> referredTo = new HashSet<>();
    for (Catalog.Relation relation : catalog.relations()) {
      String table = relation.name().label();
      try {
        if (relation.proposed()) {
          surveys.put(table, new TableSurvey(catalog, source, relation.name()));
          for (RelationName parent : catalog.parents(relation.name())) {
            referring.add(table);
            referredTo.add(parent.label());
          }
        }
      } catch (SQLException e) {
        proposals.put(table, leftOut(table, e));
      }
    }
    referring.removeAll(referredTo);
    for (Map.Entry<String, TableSurvey> survey : surveys.entrySet()) {
      String table = survey.getKey();
      try {
        proposals.put(
            table,
            survey
                .getValue()
                .propose(
                    referring.contains(table)
                        ? TableSurvey.Links.ONLY_REFERS_TO_OTHERS
                        : TableSurvey.Links.OTHER));
      } catch (SQLException e) {
        proposals.put(table, leftOut(table, e));
      }
    }
    return proposals;
  }

  /** Only a refusal of access leaves a table out; a lost connection must not. */
  private static ProposedTable leftOut(String table, SQLException e) throws SQLException {
    // MySQL's codes for a table and for a column, H2's code, and PostgreSQL's state.
    if (!Set.of(1142, 1143, 90096).contains(e.getErrorCode()) && !"42501".equals(e.getSQLState())) {
      throw e;
    }
    return ProposedTable.LeftOut.denied(table);
  }
}
