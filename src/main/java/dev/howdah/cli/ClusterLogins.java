package dev.howdah.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.model.Environment;
import dev.howdah.model.Source;
import dev.howdah.source.Login;
import dev.howdah.source.SourceException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Reaches each source as an environment's loads do. */
record ClusterLogins(Environment environment, FileSystem files) implements Login.Provider {
  @Override
  public Login of(Source source) throws SourceException {
    Environment.SourceAccess access = environment.access(source);
    Source there =
        new Source(
            source.name(),
            source.dialect(),
            access.url(),
            access.user(),
            Optional.empty(),
            source.zone());
    if (access.passwordFile().isEmpty()) {
      return new Login(there, Optional.empty());
    }
    Path file = new Path(environment.qualify(access.passwordFile().get()));
    try (InputStream bytes = file.getFileSystem(files.getConf()).open(file)) {
      return new Login(there, Optional.of(new String(bytes.readAllBytes(), UTF_8)));
    } catch (IOException e) {
      throw new SourceException("the password file " + file + " cannot be read.", e);
    }
  }
}
