package dev.howdah.source;

import dev.howdah.model.Dialect;
import dev.howdah.model.Names;
import dev.howdah.model.Source;
import dev.howdah.model.lock.SchemaLock;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;

/**
 * A first model for a whole database.
 *
 * @param yaml the text of the model's file
 * @param lock to be saved beside it
 * @param tables how many tables it loads
 */
public record ModelProposal(String yaml, SchemaLock lock, int tables) {
  /**
   * Surveys every base table. This scans each column once whose values may not fit the lake.
   *
   * @param passwordFile as the model should spell it; it is not read
   */
  public static ModelProposal propose(
      String url, String user, Optional<String> password, Optional<String> passwordFile)
      throws SourceException {
    try {
      Path folder = Path.of("").toAbsolutePath();
      Source unnamed = source("source", anchored(url, folder), user);
      try (Catalog catalog = Connections.open(unnamed, password, folder)) {
        Source source = source(Names.clean(catalog.databaseName()), unnamed.url(), user);
        return assemble(new ProposalYaml(source, passwordFile), DatabaseSurvey.of(catalog, source));
      }
    } catch (SourceException e) {
      throw e.reading("the database");
    } catch (SQLException e) {
      throw new SourceException(Connections.reason(e) + ".", e).reading("the database");
    }
  }

  private static Source source(String name, String url, String user) throws SourceException {
    if (Source.holdsPassword(url)) {
      throw new SourceException(
          "the URL holds a password, which would end up in the model; give it with --password-file or -P.");
    }
    Dialect dialect =
        Dialect.of(url)
            .orElseThrow(
                () -> new SourceException("the URL must start with " + Dialect.URL_STARTS + "."));
    return new Source(name, dialect, url, user, Optional.empty(), ZoneOffset.UTC);
  }

  /** In a model, a relative path would start at the model's folder instead. */
  private static String anchored(String url, Path folder) {
    return url.replaceFirst(
        "^jdbc:h2:(file:)?(?=\\.\\.?/)", Matcher.quoteReplacement("jdbc:h2:" + folder + "/"));
  }

  private static ModelProposal assemble(ProposalYaml yaml, Map<String, ProposedTable> proposals)
      throws SourceException {
    Map<String, String> names = LakeTableNames.of(proposals.keySet());
    SchemaLock lock = SchemaLock.EMPTY;
    for (Map.Entry<String, String> name : names.entrySet()) {
      ProposedTable proposal = proposals.get(name.getKey());
      if (proposal instanceof ProposedTable.Loaded table) {
        yaml.add(name.getValue(), table);
        lock = lock.with(name.getValue(), table.locked());
      } else if (proposal instanceof ProposedTable.LeftOut table) {
        yaml.add(table);
      }
    }
    if (lock.tables().isEmpty()) {
      throw new SourceException("it has no table that the user may read.");
    }
    return new ModelProposal(yaml.toString(), lock, lock.tables().size());
  }
}
