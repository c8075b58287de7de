package dev.howdah.model;

import java.util.List;
import java.util.Optional;

/** What a table holds. */
public sealed interface Kind {
  /** Its name in a table's state. This is part of the lake's format. */
  String storedName();

  default Optional<Column> surrogateKey() {
    return Optional.empty();
  }

  default Deletes deletes() {
    return Deletes.IGNORE;
  }

  /** Whether a lookup must choose among a key's versions. */
  default boolean keepsVersions() {
    return this instanceof Scd2 || this instanceof History;
  }

  /** The source as it is now: kinds copy, file and sql. */
  record Copy() implements Kind {
    @Override
    public String storedName() {
      return "copy";
    }

    @Override
    public Deletes deletes() {
      return Deletes.APPLY;
    }
  }

  /** Every row once. */
  record Append() implements Kind {
    @Override
    public String storedName() {
      return "append";
    }
  }

  /** The newest row of each key. */
  record Scd1(Merge merge, Optional<Column> surrogateKey, Deletes deletes) implements Kind {
    @Override
    public String storedName() {
      return "scd1";
    }

    public enum Merge {
      OVERWRITE,
      APPEND,
      SQOOP
    }
  }

  /** Every version of each key. */
  record Scd2(Column versionKey, List<Column> tracked, Deletes deletes) implements Kind {
    @Override
    public String storedName() {
      return "scd2";
    }

    @Override
    public Optional<Column> surrogateKey() {
      return Optional.of(versionKey);
    }
  }

  /** Every version of each key, as the source numbers and dates them. */
  record History(Column versionKey, Column from, Column to, End end, Deletes deletes)
      implements Kind {
    @Override
    public String storedName() {
      return "history";
    }

    /** Whether a version is still valid at the time that ends it. */
    public enum End {
      EXCLUSIVE,
      INCLUSIVE
    }

    @Override
    public Optional<Column> surrogateKey() {
      return Optional.of(versionKey);
    }
  }

  /** A row for each day, whose surrogate key is its yyyyMMdd. */
  record Calendar(Column dayKey) implements Kind {
    @Override
    public String storedName() {
      return "calendar";
    }

    @Override
    public Optional<Column> surrogateKey() {
      return Optional.of(dayKey);
    }

    @Override
    public Deletes deletes() {
      return Deletes.APPLY;
    }
  }

  /** The newest row of each key, in daily partitions: kinds fact and log. */
  record Fact(Column eventTime, List<Lookup> lookups, List<Derived> derived, Deletes deletes)
      implements Kind {
    @Override
    public String storedName() {
      return "fact";
    }
  }

  /** A fact column that Hive computes from the columns before it. */
  record Derived(Column column, String sql) {}
}
