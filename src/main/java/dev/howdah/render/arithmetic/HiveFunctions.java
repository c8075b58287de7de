package dev.howdah.render.arithmetic;

import java.util.List;
import java.util.Set;

/** What Hive's built-in functions do with integers. */
final class HiveFunctions {
  private static final Set<String> KEEP_ARGUMENT_TYPE =
      Set.of("abs coalesce greatest if least mod negative nullif nvl pmod positive".split(" "));
  private static final Set<String> ROUNDING = Set.of("round", "bround");
  private static final Set<String> RETURN_BIGINT =
      Set.of("ceil ceiling crc32 factorial floor to_unix_timestamp unix_timestamp".split(" "));
  private static final Set<String> RETURN_INT =
      Set.of(
          ("ascii char_length character_length datediff day dayofmonth dayofweek extract find_in_set hour"
                  + " instr length levenshtein locate minute month octet_length quarter second size weekofyear year")
              .split(" "));
  private static final Set<String> ACCEPT_BIGINT =
      Set.of(
          "cbrt ceil ceiling concat exp floor from_unixtime ln log log10 log2 pow power sign sqrt"
              .split(" "));

  private HiveFunctions() {}

  /** Whether a bigint in place of an int is valid at this index, and means the same. */
  static boolean acceptsBigint(String function, int argumentIndex) {
    return KEEP_ARGUMENT_TYPE.contains(function)
        || ACCEPT_BIGINT.contains(function)
        || (ROUNDING.contains(function) && argumentIndex == 0);
  }

  static NumericType findResultType(String function, List<NumericType> arguments) {
    if (KEEP_ARGUMENT_TYPE.contains(function)) {
      return NumericType.findCommonType(
          arguments.subList(function.equals("if") ? 1 : 0, arguments.size()));
    }
    if (ROUNDING.contains(function)) {
      return arguments.get(0);
    }
    if (RETURN_BIGINT.contains(function)) {
      return NumericType.BIGINT;
    }
    return RETURN_INT.contains(function) ? NumericType.INT : NumericType.OTHER;
  }
}
