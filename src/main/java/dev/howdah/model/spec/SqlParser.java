package dev.howdah.model.spec;

import dev.howdah.model.Problems;
import dev.howdah.model.Source;
import dev.howdah.model.SqlFragment;
import dev.howdah.model.SqlFragment.Syntax;
import dev.howdah.model.yaml.Fields;
import dev.howdah.model.yaml.Text;
import dev.howdah.model.yaml.Value;
import java.util.Optional;

/** Reads the SQL that a model holds. */
record SqlParser(Problems problems) {
  Optional<String> ofSource(Fields fields, String key, Source source) {
    Optional<Text> sql =
        fields.get(key).flatMap(value -> fragment(value, Syntax.of(source.dialect())));
    sql.filter(text -> text.value().contains("$CONDITIONS"))
        .ifPresent(
            text ->
                problems.add(
                    text.at(),
                    "'" + key + "' holds $CONDITIONS",
                    "Remove it: howdah adds it where Sqoop needs it."));
    return sql.map(Text::value);
  }

  Optional<Text> fragment(Value value, Syntax syntax) {
    return value
        .text()
        .flatMap(
            text -> {
              try {
                return Optional.of(
                    new Text(SqlFragment.parse(text.value(), syntax).oneLine(), text.at()));
              } catch (IllegalArgumentException e) {
                problems.add(
                    text.at(),
                    "the SQL of '" + value.key().value() + "' " + e.getMessage(),
                    "Write one complete expression or query, in YAML quotes if it holds a comma inside braces.");
                return Optional.empty();
              }
            });
  }
}
