package dev.howdah.transfer.importing;

import dev.howdah.transfer.BadArguments;
import dev.howdah.transfer.args.Arguments;
import dev.howdah.transfer.args.Flag;
import java.util.Locale;

/** The name of a Hive table. */
record HiveTable(String database, String name) {
  static HiveTable of(Arguments given) throws BadArguments {
    String typed =
        given.has(Flag.HIVE_TABLE) ? given.required(Flag.HIVE_TABLE) : given.required(Flag.TABLE);
    int dot = typed.indexOf('.');
    boolean namesDatabase = dot >= 0 && given.has(Flag.HIVE_TABLE);
    HiveTable table =
        new HiveTable(
            namesDatabase
                ? typed.substring(0, dot)
                : given.optional(Flag.HIVE_DATABASE).orElse("default"),
            typed.substring(dot + 1));
    if (!table.toString().matches("\\w+\\.\\w+")) {
      throw new BadArguments(
          "Hive takes only letters, digits and _ in a name, unlike "
              + table
              + ". Give --hive-table.");
    }
    return table;
  }

  static String quote(String name) {
    return '`' + name.replace("`", "``") + '`';
  }

  /** Hive would also expand a variable within a literal. */
  static String literal(String text) {
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'").replace("${", "\\044{") + "'";
  }

  String sql() {
    return quote(database) + "." + quote(name);
  }

  @Override
  public String toString() {
    return (database + "." + name).toLowerCase(Locale.ROOT);
  }
}
