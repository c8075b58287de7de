package dev.howdah.cli;

import static java.util.stream.Collectors.joining;

import dev.howdah.job.RunRequest.Restate;
import dev.howdah.model.Column;
import dev.howdah.model.Kind;
import dev.howdah.model.Model;
import dev.howdah.model.Table;
import dev.howdah.model.bind.ModelFile;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "restate",
    description = "Reads a table again and recomputes it, or corrects one key of an scd2 table.",
    footer = {
      "howdah restate model.yaml fact_sales --from 2027-03-01 --to 2027-03-07",
      "howdah restate model.yaml dim_product --key 7 --from 2027-03-03"
    })
final class RestateCommand extends ModelCommand {
  @Mixin private LakeOptions lake = new LakeOptions();
  @Mixin private RunOptions options = new RunOptions();

  @Parameters(index = "1", paramLabel = "TABLE", description = "The table to restate.")
  private String name = "";

  @Option(
      names = "--from",
      paramLabel = "WHEN",
      description = "A fact's first day; with --key, the time from which versions are corrected.")
  private @Nullable String from;

  @Option(names = "--to", paramLabel = "DAY", description = "A fact's last day.")
  private @Nullable String to;

  @Option(
      names = "--key",
      paramLabel = "K",
      description = "The key to correct; repeat it for each column of the key.")
  private List<String> key = new ArrayList<>();

  @Override
  int run(ModelFile file) throws Exception {
    Site site = lake.site(file.spec().settings());
    return new Loader(site, out(), err())
        .load(
            file,
            model ->
                options.request(
                    site, Optional.empty(), Optional.empty(), Optional.of(restate(model))));
  }

  private Restate restate(Model model) throws UsageException {
    Table table = RunOptions.table(model, name);
    if (!key.isEmpty()) {
      return versions(table, model.settings().zone());
    }
    if (from == null && to == null) {
      return new Restate.Whole(table.name());
    }
    if (!(table.kind() instanceof Kind.Fact)) {
      throw new UsageException(
          table.name()
              + " is no fact, so it has no days. Leave out --from and --to, or add --key to correct an scd2 table.");
    }
    LocalDate first = from == null ? LocalDate.of(1000, 1, 3) : day("--from", from);
    LocalDate last = to == null ? LocalDate.of(9999, 12, 28) : day("--to", to);
    if (last.isBefore(first)) {
      throw new UsageException("--to is before --from.");
    }
    return new Restate.Days(table.name(), first, last);
  }

  private Restate versions(Table table, ZoneId zone) throws UsageException {
    if (table.kind() instanceof Kind.History) {
      throw new UsageException(
          table.name()
              + " takes its versions from its source. Correct them there, and restate it without --key.");
    }
    if (!(table.kind() instanceof Kind.Scd2)) {
      throw new UsageException(
          table.name() + " keeps no versions. Leave out --key to read it again.");
    }
    if (from == null || to != null) {
      throw new UsageException("--key needs --from, and takes no --to.");
    }
    List<String> parts =
        key.size() == 1 && table.key().size() > 1 ? List.of(key.get(0).split(",", -1)) : key;
    if (parts.size() != table.key().size()) {
      throw new UsageException(
          "Give --key once for each of: "
              + table.key().stream().map(Column::name).collect(joining(", "))
              + ".");
    }
    boolean isDay = from.length() <= "yyyy-MM-dd".length();
    Instant since = isDay ? startOf(day("--from", from), zone) : RunOptions.instant("--from", from);
    return new Restate.Versions(table.name(), parts, since);
  }

  /** First versions start on 1900-01-01 in UTC, and that day must reach them from any zone. */
  private static Instant startOf(LocalDate day, ZoneId zone) {
    return day.atStartOfDay(day.getYear() <= 1900 ? ZoneOffset.UTC : zone).toInstant();
  }

  private static LocalDate day(String option, String text) throws UsageException {
    try {
      return LocalDate.parse(text);
    } catch (DateTimeException e) {
      throw new UsageException(option + " takes a day such as 2027-03-01, not '" + text + "'.");
    }
  }
}
