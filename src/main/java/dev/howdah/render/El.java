package dev.howdah.render;

import static java.util.stream.Collectors.joining;

import dev.howdah.plan.Condition;
import dev.howdah.plan.Place;
import java.util.function.Function;

/**
 * Oozie's expression language. Only checked names stand in it: all free text, such as URLs and
 * addresses, goes through job properties, which Oozie escapes itself.
 */
final class El {
  private final Function<String, TableFiles> files;

  El(Function<String, TableFiles> files) {
    this.files = files;
  }

  String uri(String table, Place place) {
    return "${lakeRoot}/" + files.apply(table).path(place);
  }

  String evaluated(Condition condition) {
    return "${" + test(condition) + "}";
  }

  String choose(Condition condition, String then, String otherwise) {
    return "${" + test(condition) + " ? '" + then + "' : '" + otherwise + "'}";
  }

  /** One of two places as a URI, by whether the first exists. */
  String firstExisting(String table, Place first, Place second) {
    TableFiles paths = files.apply(table);
    return "${lakeRoot}/"
        + choose(new Condition.Exists(table, first), paths.path(first), paths.path(second));
  }

  private String test(Condition condition) {
    if (condition instanceof Condition.Exists exists) {
      return "fs:exists(" + path(exists.table(), exists.place()) + ")";
    }
    if (condition instanceof Condition.HasRows rows) {
      return "fs:dirSize(" + path(rows.table(), rows.place()) + ") gt 0";
    }
    if (condition instanceof Condition.Landed landed) {
      return "fs:exists(concat(appRoot, '/" + Application.landedFile(landed.table()) + "'))";
    }
    if (condition instanceof Condition.HasLandingFolder log) {
      return "fs:isDir(" + JobProperties.landing(log.table()) + ")";
    }
    if (condition instanceof Condition.LakeIsNew) {
      return "not fs:exists(concat(lakeRoot, '/" + Place.CATALOGS + "'))";
    }
    if (condition instanceof Condition.Asked asked) {
      return Parameter.valueOf(asked.request().name()).property() + " eq '" + asked.table() + "'";
    }
    if (condition instanceof Condition.ExportsSkipped) {
      return Parameter.SKIP_EXPORTS.property() + " eq 'true'";
    }
    if (condition instanceof Condition.Not not) {
      return not.condition() instanceof Condition.Exists
          ? "not " + test(not.condition())
          : "not (" + test(not.condition()) + ")";
    }
    if (condition instanceof Condition.Any any) {
      return any.conditions().stream().map(this::test).collect(joining(" or "));
    }
    if (condition instanceof Condition.All all) {
      return all.conditions().stream().map(this::test).collect(joining(" and "));
    }
    return "not empty wf:lastErrorNode()";
  }

  private String path(String table, Place place) {
    return "concat(lakeRoot, '/" + files.apply(table).path(place) + "')";
  }
}
