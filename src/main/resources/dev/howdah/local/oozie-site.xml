<?xml version="1.0" encoding="UTF-8"?>
<!-- Oozie inside one JVM: workflows only, and no history beyond the process. -->
<configuration>
  <property>
    <name>oozie.services</name>
    <value>
      org.apache.oozie.service.SchedulerService,
      org.apache.oozie.service.MetricsInstrumentationService,
      org.apache.oozie.service.MemoryLocksService,
      org.apache.oozie.service.UUIDService,
      org.apache.oozie.service.ELService,
      org.apache.oozie.service.UserGroupInformationService,
      org.apache.oozie.service.HadoopAccessorService,
      org.apache.oozie.service.JobsConcurrencyService,
      org.apache.oozie.service.URIHandlerService,
      org.apache.oozie.service.DagXLogInfoService,
      org.apache.oozie.service.SchemaService,
      dev.howdah.local.WorkflowReader,
      org.apache.oozie.service.JPAService,
      org.apache.oozie.service.StoreService,
      org.apache.oozie.service.DBLiteWorkflowStoreService,
      org.apache.oozie.service.CallbackService,
      org.apache.oozie.service.ActionService,
      dev.howdah.local.CallbackQueueService,
      org.apache.oozie.service.DagEngineService
    </value>
  </property>
  <property>
    <name>oozie.service.ActionService.executor.classes</name>
    <value>
      org.apache.oozie.action.decision.DecisionActionExecutor,
      org.apache.oozie.action.hadoop.FsActionExecutor,
      dev.howdah.local.SubWorkflowAction,
      dev.howdah.local.HiveAction,
      dev.howdah.local.HiveAction$CommandLine,
      dev.howdah.local.PigAction,
      dev.howdah.local.SqoopAction,
      dev.howdah.local.EmailAction
    </value>
  </property>
  <property>
    <name>oozie.service.SchemaService.wf.schemas</name>
    <value>
      oozie-common-1.0.xsd,
      oozie-workflow-0.1.xsd, oozie-workflow-0.2.xsd, oozie-workflow-0.2.5.xsd, oozie-workflow-0.3.xsd,
      oozie-workflow-0.4.xsd, oozie-workflow-0.4.5.xsd, oozie-workflow-0.5.xsd, oozie-workflow-1.0.xsd,
      sqoop-action-0.2.xsd, sqoop-action-0.3.xsd, sqoop-action-0.4.xsd, sqoop-action-1.0.xsd,
      hive-action-0.2.xsd, hive-action-0.3.xsd, hive-action-0.4.xsd,
      hive-action-0.5.xsd, hive-action-0.6.xsd, hive-action-1.0.xsd,
      hive2-action-0.1.xsd, hive2-action-0.2.xsd, hive2-action-1.0.xsd,
      email-action-0.1.xsd, email-action-0.2.xsd,
      oozie-sla-0.1.xsd, oozie-sla-0.2.xsd
    </value>
  </property>
  <property><name>oozie.service.HadoopAccessorService.supported.filesystems</name><value>lake</value></property>

  <property><name>oozie.service.JPAService.jdbc.url</name><value>jdbc:derby:memory:oozie;create=true</value></property>
  <property><name>oozie.service.JPAService.create.db.schema</name><value>true</value></property>
  <property><name>oozie.service.JPAService.validate.db.connection</name><value>false</value></property>
  <property><name>oozie.service.JPAService.pool.max.active.conn</name><value>32</value></property>

  <!-- Nothing listens here. Without a name, Oozie would look this machine's up. -->
  <property><name>oozie.http.hostname</name><value>localhost</value></property>

  <!-- The defaults put a command back for up to ten seconds when others are running. -->
  <property><name>oozie.command.default.requeue.delay</name><value>50</value></property>
  <property><name>oozie.service.CallableQueueService.callable.concurrency</name><value>100</value></property>
  <!-- Else a fork holds one of the queue's threads while it waits for others, and nested forks starve. -->
  <property><name>oozie.workflow.parallel.fork.action.start</name><value>false</value></property>
</configuration>
