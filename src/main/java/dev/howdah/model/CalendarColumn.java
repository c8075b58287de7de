package dev.howdah.model;

import dev.howdah.model.LakeType.Simple;
import java.util.Locale;

/** The columns of a calendar, each with its HiveQL over the text day_text and the ISO weekday. */
public enum CalendarColumn {
  DAY_DATE(Simple.DATE, "day_text"),
  YEAR(Simple.INT, "year(day_text)"),
  QUARTER(Simple.INT, "(month(day_text) + 2) DIV 3"),
  MONTH(Simple.INT, "month(day_text)"),
  MONTH_NAME(
      Simple.STRING,
      "split('January February March April May June July August September October November December', ' ')[month(day_text) - 1]"),
  DAY_OF_MONTH(Simple.INT, "day(day_text)"),
  DAY_OF_YEAR(Simple.INT, "datediff(day_text, concat(substr(day_text, 1, 4), '-01-01')) + 1"),
  DAY_OF_WEEK(Simple.INT, "weekday"),
  DAY_NAME(
      Simple.STRING,
      "split('Monday Tuesday Wednesday Thursday Friday Saturday Sunday', ' ')[weekday - 1]"),
  ISO_YEAR(Simple.INT, "year(date_add(day_text, 4 - weekday))"),
  ISO_WEEK(Simple.INT, "weekofyear(day_text)"),
  IS_WEEKEND(Simple.BOOLEAN, "weekday > 5");

  private final Simple type;
  private final String sql;

  CalendarColumn(Simple type, String sql) {
    this.type = type;
    this.sql = sql;
  }

  public String columnName() {
    return name().toLowerCase(Locale.ROOT);
  }

  public LakeType type() {
    return type;
  }

  public String sql() {
    return sql;
  }
}
