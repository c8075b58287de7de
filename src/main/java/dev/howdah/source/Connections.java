package dev.howdah.source;

import dev.howdah.model.Dialect;
import dev.howdah.model.Source;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Opens source databases, and puts their drivers' errors into plain words. */
final class Connections {
  private static final String TIMEOUT_MILLIS = "5000";
  private static final String NO_DATABASE = "the database that the URL names does not exist.";
  private static final Pattern SERVER = Pattern.compile("//(?:[^/@?;]*@)?([^/?;]*)");

  private static final int MYSQL_DATABASE_DENIED = 1044;
  private static final int MYSQL_NO_DATABASE = 1049;
  private static final int MYSQL_SOCKET_LOGIN_ONLY = 1698;
  private static final int H2_IN_USE = 90020;
  private static final int H2_UNREACHABLE = 90067;
  private static final int H2_NO_DATABASE = 90146;

  private Connections() {}

  static Optional<String> password(Source source) throws SourceException {
    if (source.passwordFile().isEmpty()) {
      return Optional.empty();
    }
    Path file = source.passwordFile().get();
    try {
      return Optional.of(Login.passwordIn(file));
    } catch (NoSuchFileException e) {
      throw new SourceException("the password file " + file + " does not exist.", e);
    } catch (IOException e) {
      throw new SourceException("the password file " + file + " is not a readable text file.", e);
    }
  }

  /** A relative path in the URL starts at the folder. */
  static Catalog open(Source source, Optional<String> password, Path folder)
      throws SourceException {
    Properties login = new Properties();
    login.setProperty("user", source.user());
    login.setProperty("password", password.orElse(""));
    String url = source.dialect().sessionUrl(source.url(), folder);
    try {
      return switch (source.dialect()) {
        case MYSQL -> new MySqlCatalog(mySql(url, login));
        case POSTGRESQL -> new PostgresCatalog(postgres(url, login));
        case H2 -> new H2Catalog(h2(url, login));
      };
    } catch (SQLException e) {
      throw new SourceException(refusal(source, e).replace(url, "the URL"), e);
    }
  }

  private static Connection mySql(String url, Properties login)
      throws SQLException, SourceException {
    if (!url.contains("connectTimeout=")) {
      login.setProperty("connectTimeout", TIMEOUT_MILLIS);
    }
    login.setProperty("socketTimeout", TIMEOUT_MILLIS);
    login.setProperty("tinyInt1isBit", "false");
    Connection connection = DriverManager.getConnection(url, login);
    if (connection.getCatalog().isEmpty()) {
      connection.close();
      throw new SourceException(
          "the URL names no database; write it as jdbc:mysql://HOST/DATABASE.");
    }
    // The greeting must come at once, but a probe of a large table may take long.
    connection.setNetworkTimeout(Runnable::run, 0);
    return connection;
  }

  private static Connection postgres(String url, Properties login)
      throws SQLException, SourceException {
    if (org.postgresql.Driver.parseURL(url, login) == null) {
      throw new SourceException(
          "the URL is malformed; write it as jdbc:postgresql://HOST:PORT/DATABASE.");
    }
    // In seconds, and for the whole login. A value in the URL wins.
    login.setProperty("loginTimeout", "10");
    return DriverManager.getConnection(url, login);
  }

  private static Connection h2(String url, Properties login) throws SQLException {
    // H2 rewrites a file's header merely on opening it for writing. A shared file must be writable.
    boolean ownFile =
        !url.matches("(?is)jdbc:h2:(mem|tcp|ssl):.*|.*;(AUTO_SERVER|ACCESS_MODE_DATA)=.*");
    return DriverManager.getConnection(ownFile ? url + ";ACCESS_MODE_DATA=r" : url, login);
  }

  private static String refusal(Source source, SQLException e) {
    String state = String.valueOf(e.getSQLState());
    String denied = "access is denied to user '" + source.user() + "'";
    String deniedDatabase =
        denied + " for the URL's database; check its name and the user's grants.";
    return switch (e.getErrorCode()) {
      case MYSQL_DATABASE_DENIED -> deniedDatabase;
      case MYSQL_SOCKET_LOGIN_ONLY -> denied + ", who may not log in over the network.";
      case MYSQL_NO_DATABASE, H2_NO_DATABASE -> NO_DATABASE;
      case H2_IN_USE -> "another program has the H2 database open.";
      case H2_UNREACHABLE -> unreachable(source, 9092);
      default -> {
        // PostgreSQL's 28000 is no wrong password: its message names the rule that refuses.
        boolean postgres = source.dialect() == Dialect.POSTGRESQL;
        if (state.startsWith(postgres ? "28P01" : "28")) {
          yield denied + "; check the user and the password.";
        }
        if (postgres && e.getCause() instanceof IOException && state.equals("08001")) {
          yield unreachable(source, 5432);
        }
        yield switch (state) {
          case "08S01" -> unreachable(source, 3306);
          case "3D000" -> NO_DATABASE;
          case "42501" -> deniedDatabase;
          default -> "the connection failed: " + reason(e) + ".";
        };
      }
    };
  }

  private static String unreachable(Source source, int defaultPort) {
    Matcher server = SERVER.matcher(source.url());
    String host = server.find() && !server.group(1).isEmpty() ? server.group(1) : "localhost";
    return "no database answers at "
        + (host.matches(".*:\\d+") ? host : host + ":" + defaultPort)
        + "; check the host and the port.";
  }

  /** The message's first line, without PostgreSQL's severity or H2's statement and code. */
  static String reason(SQLException e) {
    return String.valueOf(e.getMessage())
        .replaceFirst("^(ERROR|FATAL): ", "")
        .replaceFirst("(?s)(; SQL statement:| \\[\\d+-\\d+]|\\R).*", "")
        .replaceFirst("\\.$", "");
  }
}
