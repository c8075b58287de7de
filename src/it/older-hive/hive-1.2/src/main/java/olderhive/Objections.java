package olderhive;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.antlr.runtime.tree.Tree;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.Context;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.parse.HiveParser;
import org.apache.hadoop.hive.ql.parse.ParseDriver;
import org.apache.hadoop.hive.ql.parse.ParseException;

/** What Hive 1.2 has against a statement: its syntax error, or the functions that it lacks. */
public final class Objections implements Function<String, List<String>> {
  private static final Set<Integer> CALLS =
      Set.of(HiveParser.TOK_FUNCTION, HiveParser.TOK_FUNCTIONDI, HiveParser.TOK_FUNCTIONSTAR);

  private static final Logger PARSER_LOG = Logger.getLogger("hive.ql.parse.ParseDriver");

  private final Set<String> functions = FunctionRegistry.getFunctionNames();
  private final Configuration settings = new Configuration(false);

  public Objections() {
    PARSER_LOG.setLevel(Level.WARNING);
    // Backquoted names need a Context, and a Context needs these. Parsing writes nothing there.
    settings.set("_hive.hdfs.session.path", "/session");
    settings.set("_hive.local.session.path", "/session");
  }

  @Override
  public List<String> apply(String statement) {
    try {
      return unknownFunctions(new ParseDriver().parse(statement, new Context(settings)));
    } catch (ParseException e) {
      return List.of("syntax: " + e.getMessage());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<String> unknownFunctions(Tree tree) {
    List<String> unknown = new ArrayList<>();
    // Casts and operators are calls too, but of a keyword.
    if (CALLS.contains(tree.getType()) && tree.getChild(0).getType() == HiveParser.Identifier) {
      String name = tree.getChild(0).getText().toLowerCase(Locale.ROOT);
      if (!functions.contains(name)) {
        unknown.add("function: " + name);
      }
    }
    for (int index = 0; index < tree.getChildCount(); index++) {
      unknown.addAll(unknownFunctions(tree.getChild(index)));
    }
    return unknown;
  }
}
