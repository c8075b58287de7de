package dev.howdah.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A Hive release whose class path comes from a pom in src/it/older-hive. */
enum OlderRelease {
  HIVE_1("hive-1.2", "1.2.2"),
  HIVE_2("hive-2.3", "2.3.10"),
  HIVE_3("hive-3.1", "3.1.3");

  private final String module;
  private final String version;

  OlderRelease(String module, String version) {
    this.module = module;
    this.version = version;
  }

  String version() {
    return version;
  }

  void build() throws IOException, InterruptedException {
    String pom = "src/it/older-hive/" + module + "/pom.xml";
    Process maven =
        new ProcessBuilder("mvn", "--batch-mode", "--quiet", "--file", pom, "compile")
            .redirectErrorStream(true)
            .start();
    String output = new String(maven.getInputStream().readAllBytes());
    assertThat(maven.waitFor()).as(output).isZero();
  }

  /** Sees the JDK, the given folders and the built release, but not this JVM's Hive. */
  URLClassLoader loader(Path... folders) throws IOException {
    Path built = Path.of("target/older-hive", module);
    List<Path> entries = new ArrayList<>(List.of(folders));
    entries.add(built.resolve("classes"));
    Stream.of(Files.readString(built.resolve("classpath.txt")).strip().split(File.pathSeparator))
        .forEach(jar -> entries.add(Path.of(jar)));
    List<URL> urls = new ArrayList<>();
    for (Path entry : entries) {
      urls.add(entry.toUri().toURL());
    }
    return new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
  }
}
