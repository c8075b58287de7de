package dev.howdah.lint;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Locale;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Finds the workflows, coordinators and bundles among other files, even the malformed ones. */
final class XmlFiles {
  private static final Pattern USUAL_NAME = Pattern.compile("(workflow|coordinator|bundle)\\.xml");
  private static final Pattern ROOT_TAG =
      Pattern.compile("[<:](workflow|coordinator|bundle)-app\\s");

  private XmlFiles() {}

  static boolean isXml(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".xml");
  }

  static boolean isApplication(Path file, byte[] bytes) {
    return isXml(file)
        && (USUAL_NAME.matcher(String.valueOf(file.getFileName())).matches()
            || ROOT_TAG.matcher(new String(bytes, ISO_8859_1)).find());
  }

  /** Reads just enough to tell that a file is too large. */
  static byte[] read(Path file) throws IOException {
    try (InputStream stream = Files.newInputStream(file)) {
      return stream.readNBytes(DocumentReader.MOST_BYTES + 1);
    }
  }

  /** Leaves out hidden folders, such as a local lake. */
  static SortedMap<Path, byte[]> below(Path folder) throws IOException {
    SortedMap<Path, byte[]> found = new TreeMap<>();
    Files.walkFileTree(
        folder,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
            return !inner.equals(folder) && String.valueOf(inner.getFileName()).startsWith(".")
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            if (attributes.isRegularFile() && isXml(file)) {
              byte[] bytes = read(file);
              if (isApplication(file, bytes)) {
                found.put(file, bytes);
              }
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException error) throws IOException {
            if (error instanceof FileSystemLoopException) {
              return FileVisitResult.CONTINUE;
            }
            throw error;
          }
        });
    return found;
  }
}
