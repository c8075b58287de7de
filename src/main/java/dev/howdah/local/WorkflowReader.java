package dev.howdah.local;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.oozie.ErrorCode;
import org.apache.oozie.service.LiteWorkflowAppService;
import org.apache.oozie.workflow.WorkflowException;

/** Oozie's reader of workflow definitions, with {@link ClusterAddresses} applied. */
public final class WorkflowReader extends LiteWorkflowAppService {
  @Override
  protected String readDefinition(String appPath, String user, Configuration conf)
      throws WorkflowException {
    Path file = appPath.endsWith(".xml") ? new Path(appPath) : new Path(appPath, "workflow.xml");
    try {
      return ClusterAddresses.inLake(super.readDefinition(appPath, user, conf), file);
    } catch (IOException e) {
      throw new WorkflowException(ErrorCode.E0710, e.getMessage(), e);
    }
  }
}
