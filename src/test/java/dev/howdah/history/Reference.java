package dev.howdah.history;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** The rules of a load, in memory. It shares nothing with the product. */
final class Reference {
  static final ZoneId SOURCE_ZONE = ZoneId.of("America/New_York");
  static final ZoneId BUSINESS_ZONE = ZoneId.of("Europe/Berlin");
  static final Instant FIRST = Instant.parse("1900-01-01T00:00:00Z");
  static final Instant OPEN = Instant.parse("9999-12-31T00:00:00Z");
  private static final Comparator<SourceRow> OLDEST_FIRST =
      Comparator.comparing(
          row -> instant(row.changed()), Comparator.nullsFirst(Comparator.<Instant>naturalOrder()));

  private Reference() {}

  /** A clock reading that occurs twice means the earlier instant. */
  static Instant instant(LocalDateTime reading) {
    return reading == null
        ? null
        : reading.atZone(SOURCE_ZONE).withEarlierOffsetAtOverlap().toInstant();
  }

  static String day(LocalDateTime reading) {
    return reading == null
        ? "0000-00-00"
        : instant(reading).atZone(BUSINESS_ZONE).toLocalDate().toString();
  }

  private static Instant latest(Instant one, Instant other) {
    return one == null || other.isAfter(one) ? other : one;
  }

  /** Decides which rows a run sees. */
  static final class Reader {
    private final Function<SourceRow, Object> key;
    private final boolean appliesDeletes;
    private Instant watermark;

    Reader(Function<SourceRow, Object> key, boolean appliesDeletes) {
      this.key = key;
      this.appliesDeletes = appliesDeletes;
    }

    Instant watermark() {
      return watermark;
    }

    /** The states of each key, oldest first. */
    Map<Object, List<SourceRow>> read(List<SourceRow> source, Instant run) {
      Instant from =
          watermark == null || appliesDeletes ? Instant.MIN : watermark.minus(Duration.ofHours(2));
      Map<Object, List<SourceRow>> batch = new HashMap<>();
      for (SourceRow row : source.stream().sorted(OLDEST_FIRST).toList()) {
        Instant changed = instant(row.changed());
        if (changed == null || !changed.isBefore(from)) {
          batch.computeIfAbsent(key.apply(row), any -> new ArrayList<>()).add(row);
          if (changed != null && changed.isBefore(Instant.now())) {
            watermark = latest(watermark, changed.isAfter(run) ? run : changed);
          }
        }
      }
      return batch;
    }
  }

  /** An scd1 table, or the source columns of a fact. */
  static final class Newest {
    final Reader reader;
    final Map<Object, SourceRow> rows = new HashMap<>();

    Newest(Function<SourceRow, Object> key, boolean appliesDeletes) {
      reader = new Reader(key, appliesDeletes);
    }

    void load(List<SourceRow> source, Instant run) {
      if (reader.appliesDeletes) {
        rows.clear();
      }
      reader
          .read(source, run)
          .forEach((key, states) -> rows.put(key, states.get(states.size() - 1)));
    }
  }

  record Version(SourceRow row, Instant from, Instant to) {
    boolean isOpen() {
      return to.equals(OPEN);
    }

    String text() {
      return row.text() + "|" + SourceRow.line(from, to, isOpen());
    }
  }

  /** An scd2 table of items that tracks their amount. */
  static final class Versions {
    final Reader reader;
    final Map<Object, List<Version>> byKey = new HashMap<>();

    Versions(boolean appliesDeletes) {
      reader = new Reader(SourceRow::itemKey, appliesDeletes);
    }

    void load(List<SourceRow> source, Instant run) {
      Map<Object, List<SourceRow>> batch = reader.read(source, run);
      byKey.forEach(
          (key, versions) -> {
            if (reader.appliesDeletes && !batch.containsKey(key)) {
              close(versions, run);
            }
          });
      batch.forEach(
          (key, states) -> {
            List<Version> versions = byKey.computeIfAbsent(key, any -> new ArrayList<>());
            boolean known = !versions.isEmpty();
            Instant stored = known ? instant(last(versions).row().changed()) : null;
            for (SourceRow state : states) {
              Instant changed = instant(state.changed());
              boolean advanced = changed != null && (stored == null || changed.isAfter(stored));
              if (!known || advanced || state.equals(states.get(states.size() - 1))) {
                apply(versions, state, advanced && changed.isBefore(Instant.now()) ? changed : run);
              }
            }
          });
    }

    private static void apply(List<Version> versions, SourceRow state, Instant when) {
      if (versions.isEmpty()) {
        versions.add(new Version(state, FIRST, OPEN));
      } else if (last(versions).isOpen()
          && Objects.equals(last(versions).row().amount(), state.amount())) {
        versions.set(versions.size() - 1, new Version(state, last(versions).from(), OPEN));
      } else {
        close(versions, when);
        versions.add(new Version(state, latest(last(versions).to(), when), OPEN));
      }
    }

    private static void close(List<Version> versions, Instant when) {
      Version last = last(versions);
      if (last.isOpen()) {
        versions.set(
            versions.size() - 1, new Version(last.row(), last.from(), latest(last.from(), when)));
      }
    }

    private static Version last(List<Version> versions) {
      return versions.get(versions.size() - 1);
    }

    Optional<Version> find(SourceRow fact) {
      if (fact == null || !fact.namesAnItem() || fact.happened() == null) {
        return Optional.empty();
      }
      Instant time = instant(fact.happened());
      return byKey.getOrDefault(fact.itemKey(), List.of()).stream()
          .filter(version -> !time.isBefore(version.from()) && time.isBefore(version.to()))
          .findFirst();
    }
  }
}
