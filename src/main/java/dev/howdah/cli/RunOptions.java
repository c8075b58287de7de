package dev.howdah.cli;

import dev.howdah.job.RunRequest;
import dev.howdah.model.Export;
import dev.howdah.model.Model;
import dev.howdah.model.Problems;
import dev.howdah.model.Table;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that every command which loads has. */
final class RunOptions {
  @Option(
      names = "--at",
      paramLabel = "TIME",
      description = "The run's time, such as 2026-03-01T02:00-05:00 (default: now).")
  private @Nullable String at;

  @Option(
      names = "--allow-mass-delete",
      description = "Go on even if a table or an export target would lose most of its rows.")
  private boolean allowMassDelete;

  @Option(
      names = "--exports",
      description = "Also write the model's exports in a local run. A run with --env always does.")
  private boolean exports;

  RunRequest request(
      Site site,
      Optional<String> only,
      Optional<String> rebuild,
      Optional<RunRequest.Restate> restate)
      throws UsageException {
    boolean skipExports = site instanceof Site.Local && !exports;
    if (skipExports && only.filter(name -> name.startsWith(Export.PREFIX)).isPresent()) {
      throw new UsageException("--only " + only.get() + " needs --exports in a local run.");
    }
    return new RunRequest(
        at == null ? Optional.empty() : Optional.of(instant("--at", at)),
        only,
        rebuild,
        restate,
        allowMassDelete,
        skipExports);
  }

  static Instant instant(String option, String text) throws UsageException {
    try {
      return OffsetDateTime.parse(text.replace(' ', 'T')).toInstant();
    } catch (DateTimeException e) {
      throw new UsageException(
          option
              + " takes a time with its offset, such as 2026-03-01T02:00-05:00 or 2026-03-01T07:00Z, not '"
              + text
              + "'.");
    }
  }

  static Table table(Model model, String name) throws UsageException {
    return model
        .table(name)
        .orElseThrow(
            () ->
                new UsageException(
                    "The model has no table '"
                        + name
                        + "'. "
                        + Problems.didYouMean(
                            name, model.tables().stream().map(Table::name).toList())));
  }
}
