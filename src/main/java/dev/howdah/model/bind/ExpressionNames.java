package dev.howdah.model.bind;

import dev.howdah.model.SqlFragment;
import dev.howdah.model.yaml.Text;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Finds misspelt columns in a HiveQL expression, long before Hive would. */
final class ExpressionNames {
  private static final Set<String> KEYWORDS =
      Set.of(
          ("and or not in is null true false unknown like rlike regexp ilike between case when then else end as div escape"
                  + " any all some distinct from for format both leading trailing to interval year years quarter month months week weeks"
                  + " day days dayofweek hour hours minute minutes second seconds current_date current_timestamp current_user"
                  + " string boolean tinyint smallint int integer bigint float real double precision decimal dec numeric date"
                  + " timestamp binary with local time zone")
              .split(" "));

  private ExpressionNames() {}

  static void check(Text expression, Columns scope) {
    List<String> words =
        SqlFragment.parse(expression.value(), SqlFragment.Syntax.HIVE).parts().stream()
            .map(SqlFragment.Part::text)
            .filter(word -> !word.isBlank())
            .toList();
    for (int index = 0; index < words.size(); index++) {
      String word = words.get(index);
      boolean called = index + 1 < words.size() && Set.of("(", ".").contains(words.get(index + 1));
      boolean member = index > 0 && words.get(index - 1).equals(".");
      boolean name =
          word.matches("[A-Za-z]\\w*") && !KEYWORDS.contains(word.toLowerCase(Locale.ROOT));
      if ((name || word.startsWith("`")) && !called && !member) {
        scope.find(new Text(word.replace("`", ""), expression.at()));
      }
    }
  }
}
