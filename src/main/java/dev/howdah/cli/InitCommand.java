package dev.howdah.cli;

import dev.howdah.model.Dialect;
import dev.howdah.model.Source;
import dev.howdah.model.lock.LockFile;
import dev.howdah.model.lock.LockedTable;
import dev.howdah.model.lock.SchemaLock;
import dev.howdah.render.ModelSchema;
import dev.howdah.source.Login;
import dev.howdah.source.ModelProposal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "init",
    description = "Proposes a model for every table of a database.",
    footer = "howdah init --connect jdbc:mysql://db/sales --username etl -P --out model.yaml")
final class InitCommand extends BaseCommand {
  private static final String SUGGESTED_PASSWORD_FILE = "secrets/password";

  @Option(
      names = "--connect",
      required = true,
      paramLabel = "URL",
      description = "Such as jdbc:mysql://db.example.com/sales.")
  private String url = "";

  @Option(names = "--username", paramLabel = "USER", description = "The database user.")
  private String user = "";

  @ArgGroup private Password password = new Password();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "MODEL",
      description = "The model file to write.")
  private Path model = Path.of("");

  static final class Password {
    @Option(
        names = "--password-file",
        paramLabel = "FILE",
        description = "A file that holds the password.")
    private @Nullable Path file;

    @Option(
        names = "-P",
        interactive = true,
        arity = "0",
        prompt = "Password: ",
        description = "Ask for the password.")
    private @Nullable String typed;
  }

  @Override
  public Integer call() throws Exception {
    if (Files.exists(model)) {
      throw new UsageException(
          model + " exists. Choose another --out, or run 'howdah sync' to read new columns.");
    }
    if (Source.holdsPassword(url) || Dialect.of(url).isEmpty()) {
      throw new UsageException(
          "--connect takes a URL without a password in it that starts with "
              + Dialect.URL_STARTS
              + ".");
    }
    Path folder = model.toAbsolutePath().resolveSibling("").normalize();
    Optional<String> secret = Optional.ofNullable(password.typed);
    Optional<String> secretFile = secret.map(any -> SUGGESTED_PASSWORD_FILE);
    if (password.file != null) {
      Path file = password.file.toAbsolutePath().normalize();
      secret = Optional.of(Login.passwordIn(file));
      secretFile =
          Optional.of((file.startsWith(folder) ? folder.relativize(file) : file).toString());
    }
    ModelProposal proposal = ModelProposal.propose(url, user, secret, secretFile);
    Path lockFile = LockFile.beside(model);
    SchemaLock lock = LockFile.read(lockFile);
    for (Map.Entry<String, LockedTable> table : proposal.lock().tables().entrySet()) {
      lock = lock.with(table.getKey(), table.getValue());
    }
    Files.createDirectories(folder);
    LockFile.write(lockFile, lock);
    Files.writeString(folder.resolve(ModelSchema.FILE), ModelSchema.json());
    Files.writeString(
        model, "# yaml-language-server: $schema=" + ModelSchema.FILE + "\n" + proposal.yaml());
    out()
        .println(
            "Wrote "
                + model
                + " with "
                + count(proposal.tables(), "table")
                + ", and "
                + lockFile
                + ".");
    if (password.typed != null) {
      out()
          .println(
              "howdah stores no password: put yours in "
                  + folder.resolve(SUGGESTED_PASSWORD_FILE)
                  + ".");
    }
    out().println("Review the model, then load it with: howdah run " + model);
    return Exit.DONE;
  }
}
