package dev.howdah.lint;

import dev.howdah.testing.Scratch;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.oozie.ErrorCode;
import org.apache.oozie.action.hadoop.FsActionExecutor;
import org.apache.oozie.service.ActionService;
import org.apache.oozie.service.SchemaService;
import org.apache.oozie.service.ServiceException;
import org.apache.oozie.service.Services;
import org.apache.oozie.workflow.WorkflowException;
import org.apache.oozie.workflow.lite.ActionNodeHandler;
import org.apache.oozie.workflow.lite.ControlNodeHandler;
import org.apache.oozie.workflow.lite.DecisionNodeHandler;
import org.apache.oozie.workflow.lite.LiteWorkflowAppParser;

/** Oozie's own workflow parser, with only the services that it needs. */
final class OozieParser implements AutoCloseable {
  private final Services services;

  OozieParser() throws IOException, ServiceException {
    Path home = Scratch.newFolder("oozie-parser-");
    Files.createDirectories(home.resolve("conf"));
    System.setProperty(Services.OOZIE_HOME_DIR, home.toString());
    System.setProperty("oozie.log4j.file", "oozie-log4j.properties");
    Files.writeString(home.resolve("conf/oozie-log4j.properties"), "log4j.rootLogger=OFF\n");
    services = new Services();
    services
        .getConf()
        .setStrings(
            Services.CONF_SERVICE_CLASSES,
            SchemaService.class.getName(),
            ActionService.class.getName());
    services
        .getConf()
        .set(ActionService.CONF_ACTION_EXECUTOR_CLASSES, FsActionExecutor.class.getName());
    services.init();
  }

  Optional<ErrorCode> refusalOf(String workflow) {
    try {
      new LiteWorkflowAppParser(
              services.get(SchemaService.class).getSchema(SchemaService.SchemaName.WORKFLOW),
              ControlNodeHandler.class,
              DecisionNodeHandler.class,
              ActionNodeHandler.class)
          .validateAndParse(new StringReader(workflow), new Configuration(false));
      return Optional.empty();
    } catch (WorkflowException e) {
      return Optional.of(e.getErrorCode());
    }
  }

  @Override
  public void close() {
    services.destroy();
  }
}
