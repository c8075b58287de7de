package dev.howdah.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.apache.log4j.Logger;
import org.apache.log4j.PropertyConfigurator;
import org.apache.log4j.helpers.LogLog;

/** Sends all that the engines say to the lake's log. */
final class EngineLog {
  static final String SETTINGS = "howdah-engine-log4j.properties";

  private EngineLog() {}

  static void open() {
    // Log4j complains on System.err, which may lead back into Log4j.
    LogLog.setQuietMode(true);
    PropertyConfigurator.configure(EngineLog.class.getResource("/" + SETTINGS));
  }

  /** Hive, Tez and OpenJPA print progress straight to the console. */
  static void captureConsole() {
    PrintStream console = new PrintStream(new LoggedText(), true, UTF_8);
    System.setOut(console);
    System.setErr(console);
  }

  private static final class LoggedText extends ByteArrayOutputStream {
    private static final Logger LOG = Logger.getLogger("dev.howdah.local.console");

    @Override
    public synchronized void flush() {
      String text = toString(UTF_8).stripTrailing();
      reset();
      // Oozie fixes OpenJPA's log level, at which it names five absent classes over and over.
      if (!text.isEmpty() && !text.contains("org.apache.oozie.client.rest.Json")) {
        LOG.info(text);
      }
    }
  }
}
