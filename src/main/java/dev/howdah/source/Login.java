package dev.howdah.source;

import dev.howdah.model.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** A source as it is reached in one place, with its password. */
public record Login(Source source, Optional<String> password) {
  /** Finds the login for a source of the model. */
  public interface Provider {
    Login of(Source source) throws SourceException;
  }

  /** The model's own address, and its password file on this machine. */
  public static Login local(Source source) throws SourceException {
    return new Login(source, Connections.password(source));
  }

  /** A password file's text, without the line end that an editor or echo adds. */
  public static String passwordIn(Path file) throws IOException {
    return Files.readString(file).replaceFirst("\\r?\\n\\z", "");
  }

  @Override
  public String toString() {
    return source.name();
  }
}
