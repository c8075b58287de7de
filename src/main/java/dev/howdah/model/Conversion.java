package dev.howdah.model;

import dev.howdah.model.LakeType.Decimal;
import dev.howdah.model.LakeType.Simple;
import java.util.Optional;

/**
 * The HiveQL that turns a value into a lake type, and the test for values that would not survive
 * it. Hive's casts wrap, round or give NULL without a word, so each needs its test.
 *
 * @param castPattern the cast, with {} for the value
 * @param lossPattern true for a non-NULL value that the cast would damage
 */
public record Conversion(LakeType type, String castPattern, Optional<String> lossPattern) {
  private static final String TEXT = "cast({} AS string)";

  public String cast(String value) {
    return castPattern.replace("{}", value);
  }

  public Optional<String> loses(String value) {
    return lossPattern.map(pattern -> pattern.replace("{}", value));
  }

  /**
   * For a column in the type that its source declares. Also catches a source that has outgrown it.
   */
  static Conversion exact(StagedType from, LakeType to) {
    Conversion chosen = chosen(from, to);
    if (to instanceof Decimal decimal) {
      String extraDigits = "{} RLIKE '[.][0-9]{" + decimal.scale() + "}0*[1-9]'";
      return tested(to, chosen.castPattern + " IS NULL OR " + extraDigits);
    }
    return to == Simple.FLOAT ? tested(to, "cast(cast({} AS float) AS double) <> {}") : chosen;
  }

  /** For a type that the model chose: fractions round, and nothing else may change. */
  static Conversion chosen(StagedType from, LakeType to) {
    if (from.hiveType().equals(to)) {
      return new Conversion(to, "{}", Optional.empty());
    }
    String cast = castTo(to);
    if (!(to instanceof Simple simple)) {
      return tested(to, cast + " IS NULL");
    }
    return switch (simple) {
      case STRING, BINARY -> new Conversion(to, cast, Optional.empty());
      case INT, BIGINT ->
          tested(
              to,
              "NOT coalesce(cast(%s AS decimal(38,18)) = cast({} AS decimal(38,18)), false)"
                  .formatted(cast));
      case FLOAT, DOUBLE ->
          tested(to, cast + " IS NULL OR abs(" + cast + ") > 1.7976931348623157E308");
      case BOOLEAN -> {
        String truth =
            "CASE lower("
                + TEXT
                + ") WHEN '1' THEN true WHEN 'true' THEN true"
                + " WHEN '0' THEN false WHEN 'false' THEN false END";
        yield new Conversion(to, truth, Optional.of(truth + " IS NULL"));
      }
      case DATE -> time(to, "NOT {} RLIKE '^.{10}( 00:00:00([.]0*)?)?$'", 10, from);
      // Hive's cast would drop the era of a time BC.
      case TIMESTAMP -> time(to, "{} RLIKE '[.][0-9]{6}0*[1-9]|BC'", 19, from);
    };
  }

  /** For the result of a user's expression, whose type is unknown. Decimals and floats round. */
  public static Conversion computed(LakeType to) {
    String cast = castTo(to);
    String loss = cast + " IS NULL";
    if (to == Simple.INT || to == Simple.BIGINT) {
      // A double shows a wrapped value, and a decimal shows a fraction below a double's precision.
      loss +=
          " OR cast({} AS double) <> cast("
              + cast
              + " AS double) OR cast({} AS decimal(38,18)) % 1 <> 0";
    } else if (to == Simple.FLOAT) {
      loss += " OR abs(cast({} AS double)) BETWEEN 3.4028236E38 AND 1.7976931348623157E308";
    }
    return tested(to, loss);
  }

  /** Older Hive turns 30 February into 2 March, so the value must also read back the same. */
  private static Conversion time(LakeType to, String finerThanType, int digits, StagedType from) {
    String text = from == StagedType.STRING ? "{}" : TEXT;
    String cast = castTo(to).replace("{}", text);
    String readsBack =
        "coalesce(instr(cast(%s AS string), substr(%s, 1, %d)) = 1, false)"
            .formatted(cast, text, digits);
    return new Conversion(
        to, cast, Optional.of("NOT " + readsBack + " OR " + finerThanType.replace("{}", text)));
  }

  private static Conversion tested(LakeType to, String lossPattern) {
    return new Conversion(to, castTo(to), Optional.of(lossPattern));
  }

  private static String castTo(LakeType type) {
    return "cast({} AS " + type.sql() + ")";
  }
}
