package dev.howdah.local;

import org.apache.hadoop.conf.Configuration;
import org.apache.oozie.action.ActionExecutorException;
import org.apache.oozie.action.oozie.SubWorkflowActionExecutor;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.WorkflowAction;

/** Oozie's sub-workflow action, called back through {@link CallbackQueueService}. */
public final class SubWorkflowAction extends SubWorkflowActionExecutor {
  @Override
  public void start(Context context, WorkflowAction action) throws ActionExecutorException {
    super.start(context, action);
    CallbackQueueService.follow(action.getExternalId(), action.getId());
  }

  @Override
  protected void injectCallback(Context context, Configuration child) {
    child.unset(OozieClient.WORKFLOW_NOTIFICATION_URL);
  }
}
