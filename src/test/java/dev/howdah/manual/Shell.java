package dev.howdah.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** A reader's shell in an empty folder, where this checkout's commands are at hand. */
final class Shell {
  final Path folder = Scratch.newFolder("reader-");
  final Path bin = Files.createDirectory(folder.resolve("bin"));

  /** The machine's own crontab is not a test's to change, so the command writes this file. */
  final Path crontab = bin.resolve("installed");

  Shell() throws IOException {
    Path howdah = Path.of("howdah").toAbsolutePath();
    Files.createSymbolicLink(folder.resolve("howdah"), howdah);
    Files.createSymbolicLink(bin.resolve("howdah"), howdah);
    Files.createSymbolicLink(bin.resolve("sqoop"), Path.of("bin/sqoop").toAbsolutePath());
    Files.setPosixFilePermissions(
        write("bin/crontab", "#!/bin/sh\n[ \"$1\" = -l ] || cat >'" + crontab + "'\n"),
        PosixFilePermissions.fromString("rwx------"));
  }

  Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** What the script prints. Each of its commands must succeed. */
  String type(String script) throws IOException, InterruptedException {
    ProcessBuilder shell =
        new ProcessBuilder("bash", "-ec", script)
            .directory(folder.toFile())
            .redirectErrorStream(true);
    shell.environment().merge("PATH", bin.toString(), (old, first) -> first + ":" + old);
    Process process = shell.start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(printed).isZero();
    return printed;
  }
}
