<?xml version="1.0" encoding="UTF-8"?>
<coordinator-app xmlns="uri:oozie:coordinator:0.4" name="car_sales-daily"
    frequency="${coord:days(1)}" start="${start}" end="${end}" timezone="America/New_York">
  <controls>
    <concurrency>1</concurrency>
    <execution>LAST_ONLY</execution>
  </controls>
  <action>
    <workflow>
      <app-path>${appRoot}/workflows/workflow.xml</app-path>
      <configuration>
        <property>
          <name>runTime</name>
          <value>${coord:formatTime(coord:nominalTime(), 'yyyy-MM-dd HH:mm:ss')}</value>
        </property>
      </configuration>
    </workflow>
  </action>
</coordinator-app>
