package dev.howdah.transfer.importing;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Divides the values of a split expression among mappers. */
final class Splits {
  private Splits() {}

  /** The values at which Sqoop starts a new part between two whole numbers. */
  static List<BigInteger> evenCuts(BigInteger least, BigInteger greatest, int parts) {
    BigInteger span = greatest.subtract(least);
    BigInteger[] size = span.divideAndRemainder(BigInteger.valueOf(parts));
    List<BigInteger> cuts = new ArrayList<>();
    BigInteger cut = least;
    for (int i = 0; i < parts - 1 && cut.compareTo(greatest) < 0; i++) {
      cut = cut.add(size[0]).add(i < size[1].intValue() ? BigInteger.ONE : BigInteger.ZERO);
      cuts.add(cut);
    }
    return cuts;
  }

  /**
   * One condition a part, such that each row meets exactly one. The first takes NULL too.
   *
   * <p>A part is above all earlier cuts, not only the nearest. So it does not matter if the server
   * compares in another order than it sorts, as it does for an ENUM.
   */
  static List<String> conditions(String value, List<String> cuts) {
    if (cuts.isEmpty()) {
      return List.of(Source.EVERY_ROW);
    }
    List<String> conditions = new ArrayList<>();
    String above = "";
    for (String cut : cuts) {
      String below = value + " < " + cut;
      conditions.add(
          above.isEmpty() ? below + " OR " + value + " IS NULL" : above + " AND " + below);
      above += (above.isEmpty() ? "" : " AND ") + value + " >= " + cut;
    }
    conditions.add(above);
    return conditions;
  }
}
