package dev.howdah.transfer.format;

import dev.howdah.transfer.row.Field;
import dev.howdah.transfer.row.Times;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import javax.lang.model.SourceVersion;

/**
 * What a file says about its rows.
 *
 * @param table the table that they came from, or empty for a query
 * @param names each field's name in Avro and Parquet
 */
public record Layout(Optional<String> table, List<Field> fields, List<String> names, Times times) {
  public Layout {
    fields = List.copyOf(fields);
    names = List.copyOf(names);
  }

  public static Layout of(Optional<String> table, List<Field> fields) {
    return new Layout(
        table, fields, names(fields.stream().map(Field::label).toList()), Times.local());
  }

  /** Sqoop's names for columns. Where two would be the same, the later one gets a number. */
  public static List<String> names(List<String> labels) {
    Set<String> taken = new HashSet<>();
    List<String> names = new ArrayList<>();
    for (String label : labels) {
      String name = name(label);
      for (int number = 2; !taken.add(name.toLowerCase(Locale.ROOT)); number++) {
        name = name(label) + "_" + number;
      }
      names.add(name);
    }
    return names;
  }

  static String name(String label) {
    String name = label.replaceAll("\\s", "").replaceAll("[^\\p{L}\\p{Nd}]", "_");
    boolean usable =
        !name.isEmpty() && Character.isLetter(name.charAt(0)) && !SourceVersion.isKeyword(name);
    return usable ? name : "_" + name;
  }

  /** The position of a column, given its name in the database and Sqoop's name for it. */
  public OptionalInt find(String label, String name) {
    List<String> labels = fields.stream().map(Field::label).toList();
    return IntStream.of(labels.indexOf(label), indexIn(labels, label), indexIn(names, name))
        .filter(index -> index >= 0)
        .findFirst();
  }

  private static int indexIn(List<String> names, String name) {
    return IntStream.range(0, names.size())
        .filter(index -> names.get(index).equalsIgnoreCase(name))
        .findFirst()
        .orElse(-1);
  }

  public Layout with(Field old, Field changed) {
    List<Field> all = new ArrayList<>(fields);
    all.replaceAll(field -> field.equals(old) ? changed : field);
    return new Layout(table, all, names, times);
  }

  public Layout with(Times changed) {
    return new Layout(table, fields, names, changed);
  }
}
