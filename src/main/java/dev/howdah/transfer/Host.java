package dev.howdah.transfer;

import dev.howdah.transfer.args.OptionsFile;
import dev.howdah.transfer.store.Location;
import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The surroundings of a Sqoop command.
 *
 * @param hadoopFiles the user's core-site.xml and the like
 * @param jobsFolder where saved jobs are kept
 */
public record Host(
    Path workingFolder,
    List<Path> hadoopFiles,
    Map<String, String> hadoopSettings,
    Path jobsFolder,
    OptionsFile.Finder optionsFiles,
    Terminal terminal,
    Lakes lakes,
    Drivers drivers) {

  /** Where the user is. */
  public interface Terminal {
    /** For results. */
    PrintWriter out();

    /** For what was done. */
    PrintWriter err();

    /** Whether someone watches {@link #err}, so that progress is worth showing. */
    default boolean isWatched() {
      return false;
    }

    default String askPassword() throws IOException {
      throw new BadArguments("Nobody can be asked for the password here. Use --password-file.");
    }
  }

  /** A Hive, and a folder in which it can read files. */
  public interface Hive extends Closeable {
    Connection connect() throws SQLException;

    Location scratch() throws IOException;
  }

  /** JDBC drivers from outside the class path, which DriverManager does not hand out. */
  @FunctionalInterface
  public interface Drivers {
    Drivers NONE = (url, className) -> Optional.empty();

    Optional<Driver> taking(String url, Optional<String> className) throws IOException;
  }

  /** Opens a local lake. */
  @FunctionalInterface
  public interface Lakes {
    Hive open(Path folder) throws IOException;
  }
}
