package dev.howdah.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.oozie.util.XmlUtils;
import org.jdom.Element;
import org.jdom.JDOMException;

/** An action's XML, after Oozie has evaluated its expressions, and the files that it names. */
final class ActionSpec {
  private final String id;
  private final Element xml;
  private final LakeFileSystem lake;
  private final Path applicationFolder;

  private ActionSpec(String id, Element xml, LakeFileSystem lake, Path applicationFolder) {
    this.id = id;
    this.xml = xml;
    this.lake = lake;
    this.applicationFolder = applicationFolder;
  }

  static ActionSpec parse(String id, String xml, String applicationPath)
      throws IOException, JDOMException {
    Path application = new Path(applicationPath);
    LakeFileSystem lake = new LakeFileSystem(LakeFolder.current());
    Path folder = lake.getFileStatus(application).isFile() ? application.getParent() : application;
    return new ActionSpec(id, XmlUtils.parseXml(xml), lake, folder);
  }

  String id() {
    return id;
  }

  /** The text of every child element with this name. */
  List<String> texts(String name) {
    return children(xml).stream()
        .filter(child -> child.getName().equals(name))
        .map(Element::getTextTrim)
        .toList();
  }

  Optional<String> text(String name) {
    return texts(name).stream().findFirst();
  }

  /** The param elements, and the arguments that follow one of the given options. */
  Map<String, String> params(Set<String> options) throws IOException {
    Map<String, String> params = new LinkedHashMap<>();
    for (String param :
        Stream.concat(texts("param").stream(), arguments(options).stream()).toList()) {
      if (param.indexOf('=') < 1) {
        throw new IOException("A <param> must read NAME=VALUE, but one reads " + param + ".");
      }
      params.put(StringUtils.substringBefore(param, '='), StringUtils.substringAfter(param, '='));
    }
    return params;
  }

  /** The values that follow one of the given options among the argument elements. */
  List<String> arguments(Set<String> options) {
    List<String> words = texts("argument");
    return IntStream.range(1, words.size())
        .filter(index -> options.contains(words.get(index - 1)))
        .mapToObj(words::get)
        .toList();
  }

  /** Refuses the options that would change what a script does, were they passed over. */
  void refuseArguments(Set<String> options) throws IOException {
    for (String word : texts("argument")) {
      if (options.contains(word)) {
        throw new IOException("A local run does not support the argument " + word + ".");
      }
    }
  }

  /** The properties in {@code <configuration>}. */
  Map<String, String> configuration() {
    Map<String, String> properties = new LinkedHashMap<>();
    for (Element property : grandchildren("configuration")) {
      properties.put(
          property.getChildTextTrim("name", property.getNamespace()),
          property.getChildTextTrim("value", property.getNamespace()));
    }
    return properties;
  }

  /** Carries out {@code <prepare>}, then checks, as a cluster would, that every file is there. */
  void prepare() throws IOException {
    for (Element step : grandchildren("prepare")) {
      Path path = new Path(step.getAttributeValue("path").trim());
      if (step.getName().equals("mkdir")) {
        lake.mkdirs(path);
      } else {
        for (Path match : FileUtil.stat2Paths(lake.globStatus(path), path)) {
          lake.delete(match, true);
        }
      }
    }
    for (String file : texts("file")) {
      // A cluster's jars and site files have no use here, and need not be on a laptop.
      if (!alias(file).matches(".*(\\.jar|-site\\.xml)")) {
        lake.getFileStatus(locate(file));
      }
    }
  }

  /** The jars in the application's lib folder. */
  List<File> jars() throws IOException {
    File lib = lake.onDisk(new Path(applicationFolder, "lib")).toFile();
    return lib.isDirectory()
        ? FileUtils.listFiles(lib, new String[] {"jar"}, false).stream().sorted().toList()
        : List.of();
  }

  String script() throws IOException {
    String script = text("script").orElseThrow(() -> new IOException("<script> is missing."));
    return read(shipped(script).orElseGet(() -> locate(script)));
  }

  /** Reads a file by the name that a {@code <file>} gives it in a launcher's working directory. */
  String readShipped(String name) throws IOException {
    return read(
        shipped(name)
            .orElseThrow(() -> new IOException("No <file> of the action provides " + name + ".")));
  }

  private Optional<Path> shipped(String name) {
    return texts("file").stream()
        .filter(file -> alias(file).equals(name))
        .findFirst()
        .map(this::locate);
  }

  private static String alias(String file) {
    return file.contains("#") ? StringUtils.substringAfter(file, '#') : new Path(file).getName();
  }

  private Path locate(String file) {
    return new Path(applicationFolder, StringUtils.substringBefore(file, '#'));
  }

  private String read(Path file) throws IOException {
    try (InputStream in = lake.open(file)) {
      return ClusterAddresses.inLake(new String(in.readAllBytes(), UTF_8), file);
    }
  }

  private List<Element> grandchildren(String childName) {
    Element child = xml.getChild(childName, xml.getNamespace());
    return child == null ? List.of() : children(child);
  }

  private static List<Element> children(Element parent) {
    List<?> children = parent.getChildren();
    return children.stream().map(Element.class::cast).toList();
  }
}
