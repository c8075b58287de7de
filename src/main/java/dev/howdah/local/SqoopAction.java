package dev.howdah.local;

import dev.howdah.transfer.Host;
import dev.howdah.transfer.Sqoop;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import org.apache.commons.lang3.StringUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The {@code sqoop} action: gives its arguments to our importer. */
public final class SqoopAction extends BackgroundAction {
  private static final Logger LOG = LoggerFactory.getLogger(SqoopAction.class);
  private static final ExecutorService IMPORTS = threads("import", 4);

  public SqoopAction() {
    super("sqoop", IMPORTS);
  }

  @Override
  void run(ActionSpec action) throws IOException, InterruptedException {
    // Like Oozie, cuts a <command> at every space, even inside quotes.
    List<String> arguments =
        action
            .text("command")
            .map(command -> List.of(StringUtils.split(command)))
            .orElseGet(() -> action.texts("arg"));
    StringWriter said = new StringWriter();
    Path folder = LakeFolder.current().tmp();
    try (WorkflowDrivers drivers = new WorkflowDrivers(action.jars())) {
      Sqoop.run(
          arguments,
          new Host(
              folder,
              List.of(),
              Map.of("fs.defaultFS", LocalLake.NAME_NODE),
              folder,
              action::readShipped,
              new Unwatched(new PrintWriter(said), new PrintWriter(said)),
              any -> {
                ENGINES.acquireUninterruptibly();
                return new LakeForImports(ENGINES::release);
              },
              drivers));
    }
    LOG.info("{}", said);
  }

  private record Unwatched(PrintWriter out, PrintWriter err) implements Host.Terminal {}
}
