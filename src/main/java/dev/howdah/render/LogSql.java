package dev.howdah.render;

import dev.howdah.model.LakeType;
import dev.howdah.model.Origin;
import dev.howdah.model.Table;
import java.util.List;

/** How the lines of a log become staged rows. */
public record LogSql(Table table, Origin.Log log) {
  /**
   * The fields before each line: its id, the id of the line before, whether it is the last, its
   * file.
   */
  private static final String FIELDS = "(\\S+) (\\S+) (\\S+) ([^\\t]*)\\t";

  /** RegexSerDe gives only NULLs for a line that does not match, so this one matches every line. */
  public String regex() {
    return HiveQl.literal(FIELDS + "((?:" + log.pattern().regex() + ")()|.*)");
  }

  public List<String> groups() {
    return log.pattern().names().stream().map(this::group).toList();
  }

  public String timeGroup() {
    return group(log.time());
  }

  public LogTimeSql time() {
    return new LogTimeSql(log.timePattern(), timeGroup());
  }

  /** The staged values, in order. In a column that is not text, a dash or nothing is NULL. */
  public List<String> values() {
    return table.readColumns().stream()
        .map(
            column -> {
              String name = column.sourceName();
              if (name.equals(Origin.Log.LINE_ID)) {
                return "id";
              }
              if (name.equals(log.time())) {
                return "clock";
              }
              return column.column().type() == LakeType.Simple.STRING
                  ? group(name)
                  : "if(%1$s IN ('-', ''), NULL, %1$s)".formatted(group(name));
            })
        .toList();
  }

  /** Changes when the same file would give other rows, so that it is read again. */
  public String reading() {
    return Digest.of(
        regex()
            + log.timePattern().format()
            + table.readColumns().stream()
                .map(column -> column.name() + column.column().type().sql())
                .toList());
  }

  private String group(String name) {
    return "g" + (log.pattern().names().indexOf(name) + 1);
  }
}
