package dev.howdah.local;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.oozie.command.wf.ActionCheckXCommand;
import org.apache.oozie.command.wf.WorkflowNotificationXCommand;
import org.apache.oozie.service.CallableQueueService;
import org.apache.oozie.service.Services;
import org.apache.oozie.util.XCallable;

/**
 * Oozie's command queue, delivering callbacks itself. A sub-workflow tells its parent of its end by
 * an HTTP request, which would need a listening port.
 */
public final class CallbackQueueService extends CallableQueueService {
  private static final Map<String, String> PARENT_ACTION_OF_JOB = new ConcurrentHashMap<>();

  /** Has Oozie check on an action. The check waits for the job's lock, so it follows the start. */
  static void check(String actionId) {
    Services.get().get(CallableQueueService.class).queue(new ActionCheckXCommand(actionId));
  }

  /** Has Oozie check on an action whenever the status of its sub-workflow changes. */
  static void follow(String childJobId, String actionId) {
    PARENT_ACTION_OF_JOB.put(childJobId, actionId);
    // A child without background actions has ended already.
    check(actionId);
  }

  @Override
  public synchronized boolean queueSerial(List<? extends XCallable<?>> commands, long delay) {
    for (XCallable<?> command : commands) {
      if (command instanceof WorkflowNotificationXCommand notification) {
        String parentAction = PARENT_ACTION_OF_JOB.get(notification.getEntityKey());
        if (parentAction != null) {
          check(parentAction);
        }
      }
    }
    return super.queueSerial(commands, delay);
  }
}
