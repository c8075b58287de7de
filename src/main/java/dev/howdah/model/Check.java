package dev.howdah.model;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** A rule that a table's rows must keep. */
public record Check(Rule rule, OnFail onFail) {
  public enum OnFail {
    FAIL,
    REJECT,
    WARN
  }

  public sealed interface Rule {
    /** The rule as the model spells it. */
    String label();
  }

  public record NotNull(Column column) implements Rule {
    @Override
    public String label() {
      return "not_null: " + column.name();
    }
  }

  public record Unique(List<Column> columns) implements Rule {
    @Override
    public String label() {
      return "unique: " + columns.stream().map(Column::name).collect(joining(", "));
    }
  }

  public record Sql(String condition) implements Rule {
    @Override
    public String label() {
      return "sql: " + condition;
    }
  }
}
