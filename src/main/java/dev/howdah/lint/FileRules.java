package dev.howdah.lint;

import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Looks for the files that a workflow names relative to its own folder. */
final class FileRules {
  /** Absolute paths, URIs, expressions and globs have a meaning only on the cluster. */
  private static final Pattern RELATIVE = Pattern.compile("[^/$:*?{][^$:*?{]*");

  private FileRules() {}

  static void check(Path file, Element workflow, Predicate<Path> exists, Findings findings) {
    for (Element element : workflow.all().toList()) {
      if (!element.is("script", "file", "archive", "job-xml")) {
        continue;
      }
      String path = element.text().replaceFirst("#.*", "");
      if (RELATIVE.matcher(path).matches() && !exists.test(file.resolveSibling(path).normalize())) {
        findings.warning(
            element.line(),
            "the " + element.name() + " " + path + " is missing",
            "Add it, or correct the path, which starts at the workflow's folder.");
      }
    }
  }
}
