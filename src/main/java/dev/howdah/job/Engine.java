package dev.howdah.job;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.WorkflowAction;

/** The services that run an application. Each one starts or connects on first use. */
public interface Engine extends AutoCloseable {
  /** The file system that holds the application and the lake. The engine owns it. */
  FileSystem fileSystem() throws IOException;

  OozieClient oozie() throws IOException;

  /** A new Hive session, which the caller closes. */
  Connection hive() throws SQLException;

  /** Why an action failed, in one sentence: the tool's own error rather than Oozie's code. */
  String causeOf(WorkflowAction failed);

  /** Why a statement failed, in one sentence. */
  String causeOf(SQLException failure);

  /** Starts what a run needs in the background, where starting takes time. */
  default void warmUp() {}

  /** How long to wait between two looks at a running job. */
  Duration pollInterval();

  /** Where the engine's full log is, as a path or an address. */
  String logLocation();

  @Override
  void close() throws IOException;
}
