package dev.howdah.source;

import dev.howdah.model.Origin.File.DecimalMark;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What a column's cells come to when they are read as numbers. */
final class NumberSurvey {
  private final Evidence<DecimalMark> evidence;
  private final Set<Integer> currencies = new HashSet<>();
  private final Map<DecimalMark, NumberRange> ambiguous = new EnumMap<>(DecimalMark.class);
  private NumberRange certain = NumberRange.EMPTY;
  private Optional<FileColumn.Cell> shortened = Optional.empty();
  private boolean hasCode;
  private boolean hasComma;

  NumberSurvey(FileColumn column) {
    evidence = new Evidence<>(column, NumberSpelling.MARKS);
  }

  void add(FileColumn.Cell cell) {
    String value = cell.value();
    Readings<DecimalMark, BigDecimal> readings = NumberSpelling.read(value);
    evidence.add(cell, readings);
    if (readings.isAmbiguous()) {
      for (DecimalMark mark : DecimalMark.values()) {
        ambiguous.merge(
            mark, NumberRange.of(readings.under(mark).orElseThrow()), NumberRange::plus);
      }
    } else if (readings.any().isPresent()) {
      certain = certain.plus(NumberRange.of(readings.any().get()));
    }
    NumberSpelling.currency(value).ifPresent(currencies::add);
    hasCode = hasCode || NumberSpelling.isCode(value);
    hasComma = hasComma || value.indexOf(',') >= 0;
    if (shortened.isEmpty() && NumberSpelling.isShortened(value)) {
      shortened = Optional.of(cell);
    }
  }

  Evidence<DecimalMark> evidence() {
    return evidence;
  }

  /** Whether every value is a number, and none a postcode, phone number or the like. */
  boolean fits() {
    return evidence.allFit() && !hasCode && !mixesCurrencies();
  }

  /** Dropping the signs would then make unlike amounts look alike. */
  boolean mixesCurrencies() {
    return currencies.size() > 1;
  }

  boolean hasComma() {
    return hasComma;
  }

  Optional<FileColumn.Cell> shortened() {
    return shortened;
  }

  NumberRange range(DecimalMark mark) {
    return certain.plus(ambiguous.getOrDefault(mark, NumberRange.EMPTY));
  }
}
