package dev.howdah.lint;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Applies every rule to the workflows, coordinators and bundles of an application. */
public final class Lint {
  private record Subject(Path file, Optional<Document> document, Findings findings) {}

  private final Schemas schemas;
  private final Predicate<Path> exists;
  private final Map<AppKind, ElRules> elRules = new EnumMap<>(AppKind.class);

  private Lint(Schemas schemas, Predicate<Path> exists) {
    this.schemas = schemas;
    this.exists = exists;
  }

  /** Whether the path is a folder or an XML file. */
  public static boolean accepts(Path path) {
    return Files.isDirectory(path) || XmlFiles.isXml(path);
  }

  /** Checks one XML file, or all the applications below a folder. */
  public static Report check(Path path) throws IOException {
    return check(
        Files.isDirectory(path)
            ? XmlFiles.below(path)
            : new TreeMap<>(Map.of(path, XmlFiles.read(path))),
        Files::exists);
  }

  /** Checks an application in memory: its files by their relative paths. */
  public static Report check(Map<String, byte[]> files) {
    SortedMap<Path, byte[]> applications = new TreeMap<>();
    files.forEach((path, bytes) -> applications.put(Path.of(path), bytes));
    Set<Path> paths = Set.copyOf(applications.keySet());
    applications
        .entrySet()
        .removeIf(file -> !XmlFiles.isApplication(file.getKey(), file.getValue()));
    return check(applications, paths::contains);
  }

  private static Report check(SortedMap<Path, byte[]> files, Predicate<Path> exists) {
    List<Subject> subjects = new ArrayList<>();
    files.forEach(
        (file, bytes) -> {
          Findings findings = new Findings(file);
          subjects.add(new Subject(file, DocumentReader.read(bytes, findings), findings));
        });
    Set<String> namespaces =
        subjects.stream()
            .flatMap(subject -> subject.document().stream())
            .flatMap(document -> document.root().all())
            .map(Element::namespace)
            .collect(toSet());
    Lint lint = new Lint(new Schemas(namespaces), exists);
    for (Subject subject : subjects) {
      subject
          .document()
          .ifPresent(document -> lint.checkDocument(subject.file(), document, subject.findings()));
    }
    return new Report(
        subjects.size(),
        subjects.stream().flatMap(subject -> subject.findings().inLineOrder()).toList());
  }

  private void checkDocument(Path file, Document document, Findings findings) {
    Element root = document.root();
    Optional<AppKind> known = AppKind.of(root);
    if (known.isEmpty()) {
      findings.error(
          root.line(),
          "<" + root.name() + "> is not an Oozie application",
          "Give a file with a <workflow-app>, <coordinator-app> or <bundle-app>.");
      return;
    }
    AppKind kind = known.get();
    if (kind == AppKind.WORKFLOW && !WorkflowLimits.checkSize(document, findings)) {
      return;
    }
    elRules.computeIfAbsent(kind, ElRules::new).check(root, findings);
    // The other rules rely on the shape that the schema gives.
    if (!schemas.check(document, findings)) {
      return;
    }
    switch (kind) {
      case WORKFLOW -> checkWorkflow(file, root, findings);
      case COORDINATOR -> CoordinatorRules.checkCoordinator(root, findings);
      case BUNDLE -> CoordinatorRules.checkBundle(root, findings);
    }
    OldOozieRules.checkElements(root, findings);
    WorkflowManagerRules.check(kind, document, findings);
  }

  private void checkWorkflow(Path file, Element workflow, Findings findings) {
    FileRules.check(file, workflow, exists, findings);
    ActionRules.check(workflow, findings);
    Graph.of(workflow, findings)
        .ifPresent(
            graph -> {
              WorkflowLimits.checkNames(graph, findings);
              ForkRules.check(graph, findings);
              OldOozieRules.checkGraph(graph, findings);
            });
  }
}
