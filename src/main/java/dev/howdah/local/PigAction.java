package dev.howdah.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Properties;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.ExecType;
import org.apache.pig.PigServer;
import org.apache.pig.backend.executionengine.ExecJob;
import org.apache.pig.impl.util.PropertiesUtil;
import org.apache.pig.tools.pigstats.ScriptState;

/** The {@code pig} action: runs a script in Pig's local mode. */
public final class PigAction extends BackgroundAction {
  public PigAction() {
    super("pig", HIVE_AND_PIG);
  }

  @Override
  public boolean supportsConfigurationJobXML() {
    return true;
  }

  @Override
  void run(ActionSpec action) throws IOException {
    action.refuseArguments(Set.of("-param_file", "-m", "-useHCatalog"));
    // Pig keeps the previous script's state in a thread-local.
    ScriptState.start(null);

    PigServer pig = new PigServer(ExecType.LOCAL, properties(action));
    try {
      pig.setBatchOn();
      pig.registerScript(
          new ByteArrayInputStream(action.script().getBytes(UTF_8)),
          action.params(Set.of("-param", "-p")));
      execute(pig);
    } finally {
      pig.shutdown();
    }
  }

  private static void execute(PigServer pig) throws IOException {
    MapReduceFailure failure = MapReduceFailure.listen();
    try (failure) {
      for (ExecJob job : pig.executeBatch()) {
        if (job.getStatus() != ExecJob.JOB_STATUS.COMPLETED) {
          throw new IOException("Pig could not store " + job.getAlias() + ".");
        }
      }
    } catch (IOException e) {
      throw new IOException(failure.cause().orElse(e));
    }
  }

  /** Local mode sets the default file system to this machine's, where rmf /data would do harm. */
  private static final class OnTheLake extends Properties {
    private static final long serialVersionUID = 1L;

    @Override
    public synchronized Object setProperty(String name, String value) {
      return super.setProperty(
          name, name.matches("fs\\.default(FS|\\.name)") ? LocalLake.NAME_NODE : value);
    }
  }

  private static Properties properties(ActionSpec action) {
    Properties properties = new OnTheLake();
    properties.putAll(PropertiesUtil.loadDefaultProperties());
    properties.putAll(action.configuration());
    // Meant for jobs in a launcher. Here they would move scratch files out of the lake.
    properties.keySet().removeIf(name -> name.toString().startsWith("pig.local."));
    // Local mode reads no site files.
    Configuration site = new Configuration(false);
    site.addResource(JvmSettings.HADOOP_SITE);
    properties.putAll(site.getPropsWithPrefix(""));
    properties.setProperty("stop.on.failure", "true");
    properties.setProperty("pig.ats.enabled", "false");
    return properties;
  }
}
