<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <property><name>oozie.http.hostname</name><value>127.0.0.1</value></property>
  <property><name>oozie.email.smtp.host</name><value>127.0.0.1</value></property>
  <property><name>oozie.email.smtp.port</name><value>2525</value></property>
  <property><name>oozie.service.JPAService.jdbc.url</name><value>jdbc:hsqldb:mem:oozie</value></property>
  <property><name>oozie.service.JPAService.jdbc.driver</name><value>org.hsqldb.jdbcDriver</value></property>
  <property><name>oozie.service.JPAService.create.db.schema</name><value>true</value></property>
  <property><name>oozie.service.JPAService.pool.max.active.conn</name><value>32</value></property>
  <property><name>oozie.service.HadoopAccessorService.hadoop.configurations</name><value>*=@HOME@/conf/hadoop</value></property>
  <property><name>oozie.service.WorkflowAppService.system.libpath</name><value>hdfs://127.0.0.1:8020/share/lib</value></property>
  <property><name>oozie.launcher.default.memory.mb</name><value>1024</value></property>
  <property><name>oozie.launcher.default.max.attempts</name><value>1</value></property>

  <!-- The other executors need jars that this server lacks. -->
  <property>
    <name>oozie.service.ActionService.executor.classes</name>
    <value>
      org.apache.oozie.action.decision.DecisionActionExecutor,
      org.apache.oozie.action.oozie.SubWorkflowActionExecutor,
      org.apache.oozie.action.email.EmailActionExecutor,
      org.apache.oozie.action.hadoop.FsActionExecutor,
      org.apache.oozie.action.hadoop.PigActionExecutor,
      org.apache.oozie.action.hadoop.SqoopActionExecutor,
      org.apache.oozie.action.hadoop.Hive2ActionExecutor
    </value>
  </property>

  <!-- The default intervals are minutes. -->
  <property><name>oozie.service.StatusTransitService.statusTransit.interval</name><value>1</value></property>
  <property><name>oozie.service.CoordMaterializeTriggerService.lookup.interval</name><value>300</value></property>
  <property><name>oozie.service.CoordMaterializeTriggerService.scheduling.interval</name><value>1</value></property>
  <property><name>oozie.service.coord.input.check.requeue.interval</name><value>500</value></property>
  <property><name>oozie.service.ActionCheckerService.action.check.interval</name><value>5</value></property>
  <property><name>oozie.service.ActionCheckerService.action.check.delay</name><value>20</value></property>
  <property><name>oozie.service.CallableQueueService.callable.concurrency</name><value>10</value></property>
  <property><name>oozie.service.CallableQueueService.threads</name><value>30</value></property>
  <property><name>oozie.command.default.requeue.delay</name><value>200</value></property>
</configuration>
