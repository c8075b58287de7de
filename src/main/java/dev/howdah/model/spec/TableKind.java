package dev.howdah.model.spec;

import java.util.List;
import java.util.Locale;

/** The kinds that a model can name, each with the keys that only some kinds take. */
public enum TableKind {
  COPY(Keys.DATABASE, "allow_mass_delete"),
  APPEND(Keys.DATABASE, "increasing lookback"),
  FILE(Keys.FILE, "allow_mass_delete"),
  SCD1(Keys.DATABASE, Keys.CHANGES, "surrogate_key merge"),
  SCD2(Keys.DATABASE, Keys.FILE, Keys.CHANGES, "surrogate_key track history"),
  FACT(Keys.DATABASE, Keys.CHANGES, "increasing event_time lookups derive"),
  LOG("path pattern event_time lookups derive"),
  CALENDAR("first last surrogate_key"),
  SQL("key query needs allow_mass_delete");

  private final String ownKeys;

  /** Groups of keys, with spaces between them. */
  static final class Keys {
    static final String COMMON = "kind columns exclude types checks max_rejects format done_flag";
    static final String DATABASE = "key from source query where split_by mappers";
    static final String FILE = "key path delimiter encoding header date_order decimal_mark";
    static final String CHANGES = "changed_at tie_break lookback deletes allow_mass_delete";

    private Keys() {}
  }

  TableKind(String... ownKeys) {
    this.ownKeys = String.join(" ", ownKeys);
  }

  public List<String> keys() {
    return List.of((Keys.COMMON + " " + ownKeys).split(" "));
  }

  public boolean needsKey() {
    return this == SCD1 || this == SCD2 || this == FACT;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
