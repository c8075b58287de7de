package dev.howdah.sqoop;

import dev.howdah.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One of the two programs under comparison, and how to start it. */
public sealed interface Sqoop {
  /** The words before the tool's name, for a user with these folders. */
  List<String> command(Path home, Path tmp) throws IOException, InterruptedException;

  /** This checkout's bin/sqoop. */
  record Ours(List<String> jvmOptions) implements Sqoop {
    public Ours(String... jvmOptions) {
      this(List.of(jvmOptions));
    }

    @Override
    public List<String> command(Path home, Path tmp) {
      return List.of(
          "env",
          "HOME=" + home,
          "HOWDAH_JAVA_OPTS=" + String.join(" ", jvmOptions),
          Path.of("bin/sqoop").toAbsolutePath().toString());
    }
  }

  /** Sqoop 1.4.7, as src/it/sqoop describes it. */
  record Stock(List<String> jvmOptions) implements Sqoop {
    private static String jars;

    public Stock(String... jvmOptions) {
      this(List.of(jvmOptions));
    }

    @Override
    public List<String> command(Path home, Path tmp) throws IOException, InterruptedException {
      List<String> words = new ArrayList<>();
      words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
      words.addAll(jvmOptions);
      words.add("-Duser.home=" + home);
      words.add("-Djava.io.tmpdir=" + tmp);
      // Where Sqoop compiles its record class.
      words.add("-Dtest.build.data=" + tmp + "/");
      // A merge finds the record class only here, so its command lines say --bindir gen.
      String classPath = Path.of("src/it/sqoop/conf").toAbsolutePath() + ":gen:" + jars();
      words.addAll(List.of("-cp", classPath, "org.apache.sqoop.Sqoop"));
      return words;
    }

    private static synchronized String jars() throws IOException, InterruptedException {
      if (jars == null) {
        new Shell(Path.of("."), Scratch.newFolder("stock-sqoop-"), Map.of())
            .run("mvn --batch-mode --quiet --file src/it/sqoop/pom.xml compile >&2")
            .succeeded();
        jars = Files.readString(Path.of("target/stock-sqoop/classpath.txt")).strip();
      }
      return jars;
    }
  }
}
