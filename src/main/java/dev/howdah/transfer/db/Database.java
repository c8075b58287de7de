package dev.howdah.transfer.db;

import dev.howdah.transfer.Invocation;
import dev.howdah.transfer.TransferException;
import dev.howdah.transfer.args.Arguments;
import dev.howdah.transfer.args.Flag;
import dev.howdah.transfer.store.Location;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** The database of a command. It alone holds the password, and words the driver's errors. */
public final class Database {
  private static final Pattern ADDRESS = Pattern.compile("//(?:[^/?]*@)?([^/?;]+)");
  private static final Pattern PASSWORD_IN_URL =
      Pattern.compile(
          "(?i)(?<=password=|pwd=)[^&;\\s]+|(?<=:)[^:/@\\s]+(?=@[^'\\s/])|(?<=/)[^/@\\s]+(?=@//)");

  private static final String DRIVER_PLACES =
      "on HADOOP_CLASSPATH for bin/sqoop, or in the lib folder of a workflow.";

  private final String url;
  private final Optional<String> user;
  private final Optional<String> password;
  private final Optional<String> schema;
  private final Vendor vendor;
  private final Optional<Driver> hostsDriver;

  private Database(Invocation call, Optional<String> password) throws IOException {
    Arguments given = call.given();
    this.url = given.required(Flag.CONNECT);
    this.user = given.optional(Flag.USERNAME);
    this.schema = given.optional(Flag.SCHEMA);
    this.password = password;
    this.vendor = Vendor.of(url);
    this.hostsDriver =
        vendor.isBundled()
            ? Optional.empty()
            : call.host().drivers().taking(url, given.optional(Flag.DRIVER));
  }

  public static Database of(Invocation call) throws IOException {
    Arguments given = call.given();
    given.required(Flag.CONNECT);
    Database database = new Database(call, password(call));
    Optional<String> driver = given.optional(Flag.DRIVER);
    if (driver.isPresent() && !database.vendor.isBundled() && database.hostsDriver.isEmpty()) {
      try {
        Class.forName(driver.get());
      } catch (ClassNotFoundException e) {
        throw new TransferException(
            "The JDBC driver " + driver.get() + " was not found. Put its jar " + DRIVER_PLACES);
      }
    }
    return database;
  }

  public static boolean holdsPassword(String url) {
    // Oracle's thin:@host has no password, but thin:scott/tiger@host does.
    return url.matches("(?is).*((password|pwd)=[^&;]|//[^/?@]*:[^/?@]+@|:\\w+/[^/@]+@).*");
  }

  private static Optional<String> password(Invocation call) throws IOException {
    Arguments given = call.given();
    given.allowOneOf(Flag.PASSWORD, Flag.PASSWORD_FILE, Flag.ASK_PASSWORD);
    if (given.has(Flag.ASK_PASSWORD)) {
      return Optional.of(call.host().terminal().askPassword());
    }
    if (!given.has(Flag.PASSWORD_FILE)) {
      return given.exactly(Flag.PASSWORD);
    }
    Location file = call.locations().resolve(given.required(Flag.PASSWORD_FILE));
    try {
      return Optional.of(file.read().replaceFirst("\r?\n\\z", ""));
    } catch (FileNotFoundException | java.nio.file.FileSystemException e) {
      throw new TransferException("The password file " + file + " is missing or unreadable.");
    }
  }

  public Vendor vendor() {
    return vendor;
  }

  public Catalog catalog(Connection connection) {
    return new Catalog(connection, vendor, schema);
  }

  public Connection connect() throws TransferException {
    return connect(Map.of());
  }

  /** The map holds further properties for the driver. */
  public Connection connect(Map<String, String> settings) throws TransferException {
    Properties login = new Properties();
    login.putAll(settings);
    user.ifPresent(name -> login.setProperty("user", name));
    password.ifPresent(text -> login.setProperty("password", text));
    try {
      return hostsDriver.isPresent()
          ? hostsDriver.get().connect(url, login)
          : vendor.connect(url, login);
    } catch (SQLException e) {
      throw new TransferException(whyNotConnected(e));
    }
  }

  /** Whether the URL asks for NULL in place of MySQL's all-zero dates. */
  public boolean wantsZeroDatesNull() {
    return url.matches("(?i).*zeroDateTimeBehavior=convert_?to_?null.*");
  }

  /** An error that starts with the given words and goes on with the driver's reason. */
  public TransferException failure(String what, SQLException cause) {
    return new TransferException(what + ": " + reason(cause));
  }

  private String whyNotConnected(SQLException failure) {
    Throwable root = ExceptionUtils.getRootCause(failure);
    if (root instanceof UnknownHostException) {
      return "Cannot reach the database at " + address() + ": the host is unknown.";
    }
    if (root instanceof SocketException || root instanceof SocketTimeoutException) {
      return "Cannot reach the database at " + address() + ": " + root.getMessage() + ".";
    }
    if (Objects.toString(failure.getSQLState(), "").startsWith("28")) {
      return "The database denied access"
          + user.map(name -> " to the user " + name).orElse("")
          + ": check the user name and the password.";
    }
    if (String.valueOf(failure.getMessage()).startsWith("No suitable driver")) {
      return "No JDBC driver takes the URL of --connect. MySQL's, PostgreSQL's and H2's come with"
          + " howdah; put another's jar "
          + DRIVER_PLACES;
    }
    return "Cannot connect to the database: " + reason(failure);
  }

  private String address() {
    Matcher address = ADDRESS.matcher(url);
    if (!address.find()) {
      return "its default address";
    }
    return vendor instanceof MySql && !address.group(1).contains(":")
        ? address.group(1) + ":3306"
        : address.group(1);
  }

  private String reason(SQLException failure) {
    // A batch's own message quotes the whole statement.
    SQLException first =
        failure instanceof java.sql.BatchUpdateException && failure.getNextException() != null
            ? failure.getNextException()
            : failure;
    String line = StringUtils.substringBefore(String.valueOf(first.getMessage()), '\n');
    // So does H2's.
    String reason = StringUtils.substringBefore(line, "; SQL statement:");
    String hidden =
        password
            .filter(text -> !text.isEmpty())
            .map(text -> reason.replace(text, "***"))
            .orElse(reason);
    return StringUtils.stripEnd(PASSWORD_IN_URL.matcher(hidden).replaceAll("***"), ". ") + ".";
  }
}
