package dev.howdah.model.yaml;

import dev.howdah.model.Location;
import dev.howdah.model.ModelException;
import dev.howdah.model.Problem;
import dev.howdah.model.Problems;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads a YAML file into values that know their lines. No object is built from the file's tags. */
public final class YamlFile {
  private static final int MOST_MEGABYTES = 32;
  private static final int MOST_ALIASES = 10_000;
  private static final int DEEPEST_NESTING = 30;

  private YamlFile() {}

  /** Reads the file, which messages call by the given name. */
  public static Value read(Path file, String name, Problems problems) throws ModelException {
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(MOST_MEGABYTES << 20);
    options.setMaxAliasesForCollections(MOST_ALIASES);
    options.setNestingDepthLimit(DEEPEST_NESTING);
    options.setMergeOnCompose(true);
    try (Reader reader = new UnicodeReader(Files.newInputStream(file))) {
      if (Files.size(file) > MOST_MEGABYTES << 20) {
        throw failure(
            file, 0, "the file is larger than " + MOST_MEGABYTES + " MB", "Split the model.");
      }
      Node root = new Yaml(options).compose(reader);
      if (root == null) {
        throw failure(file, 0, "the file is empty", "'howdah init' writes a model to start from.");
      }
      return new Value(new Text(name, new Location(file, 1)), root, problems);
    } catch (MarkedYAMLException e) {
      throw failure(
          file,
          e.getProblemMark().getLine() + 1,
          "this is not valid YAML: " + e.getProblem(),
          "Use plain spaces, not tabs or no-break spaces, here and on the line above; close every bracket, and quote values that hold ': ' or start with a symbol.");
    } catch (YAMLException e) {
      throw e.getCause() instanceof CharacterCodingException
          ? failure(file, 0, "the file is not UTF-8 text", "Save it as UTF-8.")
          : failure(
              file,
              0,
              inPlainWords(String.valueOf(e.getMessage())),
              "Name a YAML file within the limits in docs/model.md.");
    } catch (OutOfMemoryError e) {
      // What was read is garbage by now, so there is room for the message.
      throw failure(
          file, 0, "the file has more than this heap can hold", "Raise -Xmx in HOWDAH_JAVA_OPTS.");
    } catch (NoSuchFileException e) {
      throw failure(
          file, 0, "there is no such file", "Check the path, or write a model with 'howdah init'.");
    } catch (IOException e) {
      throw failure(file, 0, "the file cannot be read", "Check its permissions.");
    }
  }

  private static String inPlainWords(String refusal) {
    if (refusal.startsWith("Nesting Depth")) {
      return "values are nested more than " + DEEPEST_NESTING + " deep";
    }
    return refusal.startsWith("Number of aliases")
        ? String.format(Locale.ROOT, "the file has more than %,d aliases", MOST_ALIASES)
        : "the file cannot be read: " + refusal;
  }

  private static ModelException failure(Path file, int line, String message, String suggestion) {
    return new ModelException(List.of(new Problem(new Location(file, line), message, suggestion)));
  }
}
