package dev.howdah.lint;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;

/** Reads XML of a bounded size and depth, without DTDs, and keeps each element's line. */
final class DocumentReader {
  static final int MOST_BYTES = 1_000_000;
  private static final int DEEPEST = 100;

  private DocumentReader() {}

  static Optional<Document> read(byte[] bytes, Findings findings) {
    if (bytes.length > MOST_BYTES) {
      findings.error(1, "the file has more than 1,000,000 bytes", "Split the application.");
      return Optional.empty();
    }
    // Oozie decodes the file itself, whatever its declaration says.
    String text = new String(bytes, UTF_8);
    if (text.startsWith("\uFEFF") || text.contains("\0")) {
      findings.error(
          1,
          "Oozie cannot read a byte order mark, UTF-16 or binary data",
          "Save the file as UTF-8 without a byte order mark.");
      return Optional.empty();
    }
    int undecoded = text.indexOf('\uFFFD');
    if (undecoded >= 0) {
      findings.warning(
          (int) text.substring(0, undecoded + 1).lines().count(),
          "Oozie would garble text that is not UTF-8",
          "Save the file as UTF-8.");
    }
    try {
      return Optional.of(parse(text));
    } catch (Refusal e) {
      findings.error(e.getLineNumber(), String.valueOf(e.getMessage()), e.advice);
    } catch (SAXParseException e) {
      findings.error(
          e.getLineNumber(),
          "the XML is not well-formed: " + e.getMessage(),
          "Correct the XML at or before this line.");
    }
    return Optional.empty();
  }

  static Document parse(String text) throws SAXParseException {
    TreeBuilder tree = new TreeBuilder();
    try {
      SAXParser parser = SAXParserFactory.newDefaultNSInstance().newSAXParser();
      parser.setProperty("http://xml.org/sax/properties/lexical-handler", tree);
      parser.parse(new InputSource(new StringReader(text)), tree);
    } catch (SAXParseException e) {
      throw e;
    } catch (SAXException e) {
      // The parser reports a DOCTYPE inside an element without its position.
      throw new SAXParseException(e.getMessage(), tree.locator, e);
    } catch (IOException | ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
    return new Document(text, tree.roots.get(0), List.copyOf(tree.commentLines));
  }

  private static final class Refusal extends SAXParseException {
    private static final long serialVersionUID = 1L;

    private final String advice;

    Refusal(String problem, String advice, Locator at) {
      super(problem, at);
      this.advice = advice;
    }
  }

  private record OpenElement(
      int line, List<Element.Attribute> attributes, StringBuilder text, List<Element> children) {}

  private static final class TreeBuilder extends DefaultHandler2 {
    private final Deque<OpenElement> open = new ArrayDeque<>();
    private final List<Element> roots = new ArrayList<>();
    private final List<Integer> commentLines = new ArrayList<>();
    private Locator locator = new LocatorImpl();

    @Override
    public void setDocumentLocator(Locator documentLocator) {
      locator = documentLocator;
    }

    /** Comes before any entity is declared or fetched. */
    @Override
    public void startDTD(String name, @Nullable String publicId, @Nullable String systemId)
        throws SAXException {
      throw new Refusal(
          "a DOCTYPE is not allowed", "Remove it, and use job properties for entities.", locator);
    }

    @Override
    public void startElement(String namespace, String name, String tag, Attributes attributes)
        throws SAXException {
      if (open.size() == DEEPEST) {
        throw new Refusal(
            "elements are nested more than " + DEEPEST + " deep",
            "Look for missing end tags.",
            locator);
      }
      open.push(
          new OpenElement(
              locator.getLineNumber(),
              IntStream.range(0, attributes.getLength())
                  .mapToObj(
                      i -> new Element.Attribute(attributes.getQName(i), attributes.getValue(i)))
                  .toList(),
              new StringBuilder(),
              new ArrayList<>()));
    }

    @Override
    public void characters(char[] characters, int start, int length) {
      open.getFirst().text().append(characters, start, length);
    }

    @Override
    public void endElement(String namespace, String name, String tag) {
      OpenElement closed = open.pop();
      List<Element> siblings = open.isEmpty() ? roots : open.getFirst().children();
      siblings.add(
          new Element(
              namespace,
              tag.substring(0, Math.max(tag.indexOf(':'), 0)),
              name,
              closed.line(),
              closed.attributes(),
              closed.text().toString().strip(),
              List.copyOf(closed.children())));
    }

    @Override
    public void comment(char[] characters, int start, int length) {
      commentLines.add(locator.getLineNumber());
    }
  }
}
