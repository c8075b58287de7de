package dev.howdah.lint;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.transform.Source;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Those of oozie-client's XML schemas that an application uses. */
final class Schemas {
  private static final Pattern NAMESPACE = Pattern.compile("uri:oozie:([a-z0-9-]+):([0-9.]+)");

  private final Set<String> known = new HashSet<>();
  private final Validator validator;

  Schemas(Set<String> namespaces) {
    List<Source> sources = new ArrayList<>();
    for (String namespace : namespaces) {
      Optional<URL> schema = schemaOf(namespace);
      if (schema.isPresent()) {
        known.add(namespace);
        sources.add(source(schema.get()));
      }
    }
    try {
      validator =
          SchemaFactory.newDefaultInstance()
              .newSchema(sources.toArray(Source[]::new))
              .newValidator();
      validator.setProperty(XMLConstants.ACCESS_EXTERNAL_SCHEMA, "");
    } catch (SAXException e) {
      throw new IllegalStateException("Oozie's schemas cannot be loaded", e);
    }
  }

  private static Optional<URL> schemaOf(String namespace) {
    Matcher parts = NAMESPACE.matcher(namespace);
    if (!parts.matches()) {
      return Optional.empty();
    }
    String prefix = parts.group(1).endsWith("-action") ? "/" : "/oozie-";
    return Optional.ofNullable(
        Schemas.class.getResource(prefix + parts.group(1) + "-" + parts.group(2) + ".xsd"));
  }

  private static Source source(URL schema) {
    try (InputStream stream = schema.openStream()) {
      // The names' pattern means the same without its outer repeat, with which a long bad name
      // takes exponential time to refuse.
      String text = new String(stream.readAllBytes(), UTF_8).replace("*){1,39}", "*)");
      return new StreamSource(new StringReader(text), schema.toString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns whether the document fits its schemas. */
  boolean check(Document document, Findings findings) {
    List<Element> foreign = outermostForeign(document.root());
    for (Element element : foreign) {
      findings.error(
          element.line(),
          "Oozie has no schema for <%s> in the namespace '%s'"
              .formatted(element.name(), element.namespace()),
          "Give an xmlns that it knows, like uri:oozie:workflow:0.5 or uri:oozie:hive2-action:0.1.");
    }
    if (!foreign.isEmpty()) {
      return false;
    }
    Violations violations = new Violations(findings);
    validator.setErrorHandler(violations);
    try {
      validator.validate(new StreamSource(new StringReader(document.text())));
    } catch (SAXException | IOException e) {
      throw new IllegalStateException("A well-formed document could not be validated", e);
    }
    return violations.places.isEmpty();
  }

  private List<Element> outermostForeign(Element element) {
    return known.contains(element.namespace())
        ? element.children().stream().flatMap(child -> outermostForeign(child).stream()).toList()
        : List.of(element);
  }

  private static final class Violations extends DefaultHandler {
    private record Place(int line, int column) {}

    private final Set<Place> places = new HashSet<>();
    private final Findings findings;

    Violations(Findings findings) {
      this.findings = findings;
    }

    @Override
    public void error(SAXParseException violation) {
      // The validator reports a bad value twice.
      if (!places.add(new Place(violation.getLineNumber(), violation.getColumnNumber()))) {
        return;
      }
      String message =
          String.valueOf(violation.getMessage())
              .replaceFirst("^cvc-[\\w.-]+: ", "")
              .replaceAll("\"uri:oozie:[^\"]+\":", "");
      findings.error(
          violation.getLineNumber(),
          "Oozie's schema refuses this: " + message,
          message.contains("'IDENTIFIER'")
              ? "Start the name with a letter, and use only letters, digits, - and _."
              : "Follow the schema that xmlns names, which also fixes the order of elements.");
    }
  }
}
