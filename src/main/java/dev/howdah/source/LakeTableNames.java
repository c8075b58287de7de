package dev.howdah.source;

import static java.util.stream.Collectors.toSet;

import dev.howdah.model.Names;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Names lake tables after their source tables, changing only what the lake cannot take. */
final class LakeTableNames {
  private LakeTableNames() {}

  /** The lake name of each source name, in the order of the source names. */
  static Map<String, String> of(Collection<String> sourceNames) {
    Map<String, String> names = new TreeMap<>();
    Set<String> taken = new HashSet<>();
    // A name that is valid as it stands goes to its own table.
    List<String> validFirst =
        sourceNames.stream().sorted(Comparator.comparing(name -> !Names.isValid(name))).toList();
    Set<String> rejectTables =
        sourceNames.stream().map(name -> wanted(name) + "_rejects").collect(toSet());
    taken.addAll(rejectTables);
    for (String sourceName : validFirst) {
      String name = Names.unique(wanted(sourceName), taken);
      names.put(sourceName, name);
      taken.add(name);
      taken.add(name + "_rejects");
    }
    return names;
  }

  private static String wanted(String sourceName) {
    return Names.clean(sourceName).replaceFirst("^howdah_", "source_howdah_");
  }
}
