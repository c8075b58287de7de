package dev.howdah.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;

/** H2 under the name jdbc:acme:, compiled here so that no class path has it. */
final class AcmeDriver {
  private static final String SOURCE =
      """
      public class Acme extends org.h2.Driver {
        public boolean acceptsURL(String url) {
          return url.startsWith("jdbc:acme:");
        }

        public java.sql.Connection connect(String url, java.util.Properties login) throws java.sql.SQLException {
          return new org.h2.Driver().connect(url.replace(":acme:", ":h2:"), login);
        }
      }""";

  private AcmeDriver() {}

  static void writeJar(Path jar) throws IOException {
    Path classes = Scratch.newFolder("acme-");
    Path services = Files.createDirectories(classes.resolve("META-INF/services"));
    Files.writeString(services.resolve("java.sql.Driver"), "Acme");
    Path source = Files.writeString(classes.resolve("Acme.java"), SOURCE);
    run("javac", "-proc:none", source.toString());
    run("jar", "cf", jar.toString(), "-C", classes.toString(), ".");
  }

  private static void run(String tool, String... args) {
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, args))
        .isZero();
  }
}
