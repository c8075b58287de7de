package dev.howdah.render;

import dev.howdah.model.Kind;
import dev.howdah.model.LakeType;
import java.util.List;
import java.util.Locale;

/** The validity of versions that a source dates itself, in UTC and half-open. */
public record HistorySql(Kind.History history, List<ColumnSql> key) {
  /** Sources mark an open version with a date such as 2099-12-31, 2999-01-01 or 9999-12-31. */
  private static final String FAR_FUTURE = "'2099'";

  public String start() {
    return ColumnSql.of(history.from()).startInUtc();
  }

  public String isOpen() {
    return "coalesce(%s >= %s, true)".formatted(ColumnSql.of(history.to()).text(), FAR_FUTURE);
  }

  /**
   * An inclusive end lasts to the end of its day or second, or to a next start within that second.
   */
  public String end(String nextStart) {
    ColumnSql to = ColumnSql.of(history.to());
    if (history.end() == Kind.History.End.EXCLUSIVE) {
      return to.startInUtc();
    }
    if (history.to().type() == LakeType.Simple.DATE) {
      return to.holding("date_add(" + to + ", 1)").startInUtc();
    }
    String nextSecond =
        "cast(substr(cast(%s AS string), 1, 19) AS timestamp) + interval '1' second"
            .formatted(to.startInUtc());
    return "if(%1$s > %2$s AND %1$s < %3$s, %1$s, %3$s)"
        .formatted(nextStart, to.startInUtc(), nextSecond);
  }

  /** What the lake's versions were dated by. */
  String layout() {
    return "from %s to %s %s"
        .formatted(
            history.from().name(),
            history.to().name(),
            history.end().name().toLowerCase(Locale.ROOT));
  }
}
