package dev.howdah.lint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.xml.sax.SAXParseException;

/** The EL functions of each kind of application, as Oozie's default settings list them. */
final class ElFunctions {
  private static final String SETTING = "oozie.service.ELService.functions.";
  private static final Pattern DECLARATION = Pattern.compile("([\\w:]+)=");
  private static final List<Element> DEFAULTS = defaults();

  private ElFunctions() {}

  static SortedSet<String> of(AppKind kind) {
    String groups =
        switch (kind) {
          case WORKFLOW -> "workflow";
          case COORDINATOR -> "coord-";
          case BUNDLE -> "bundle-";
        };
    SortedSet<String> functions = new TreeSet<>();
    DEFAULTS.stream()
        .filter(property -> textOf(property, "name").startsWith(SETTING + groups))
        .flatMap(property -> DECLARATION.matcher(textOf(property, "value")).results())
        .forEach(declaration -> functions.add(declaration.group(1)));
    return functions;
  }

  private static String textOf(Element property, String child) {
    return property.named(child).stream().map(Element::text).collect(joining());
  }

  private static List<Element> defaults() {
    try (InputStream stream =
        Objects.requireNonNull(ElFunctions.class.getResourceAsStream("/oozie-default.xml"))) {
      return DocumentReader.parse(new String(stream.readAllBytes(), UTF_8)).root().children();
    } catch (IOException | SAXParseException e) {
      throw new IllegalStateException("Oozie's default settings cannot be read", e);
    }
  }
}
