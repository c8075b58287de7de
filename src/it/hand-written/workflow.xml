<?xml version="1.0" encoding="UTF-8"?>
<!-- The car-sales load as it is usually written by hand: what ./benchmark hand-written compares with. -->
<workflow-app xmlns="uri:oozie:workflow:0.5" name="hand-written">
  <global>
    <job-tracker>${resourceManager}</job-tracker>
    <name-node>${nameNode}</name-node>
  </global>
  <start to="import-showroom"/>
  <action name="import-showroom">
    <sqoop xmlns="uri:oozie:sqoop-action:0.4">
      <prepare><delete path="${root}/stage/showroom"/></prepare>
      <command>import --connect ${url} --username ${user} --password-file ${passwordFile} --table showroom --columns id,name,city,state,update_date --where update_date>='${since}' --target-dir ${root}/stage/showroom --fields-terminated-by \t --num-mappers 1 --bindir .</command>
    </sqoop>
    <ok to="load-showroom"/>
    <error to="failed"/>
  </action>
  <action name="load-showroom">
    <hive2 xmlns="uri:oozie:hive2-action:0.1">
      <jdbc-url>${hiveUrl}</jdbc-url>
      <script>showroom.hql</script>
    </hive2>
    <ok to="import-customer"/>
    <error to="failed"/>
  </action>
  <action name="import-customer">
    <sqoop xmlns="uri:oozie:sqoop-action:0.4">
      <prepare><delete path="${root}/stage/customer"/></prepare>
      <command>import --connect ${url} --username ${user} --password-file ${passwordFile} --table customer --columns id,name,segment,city,state,update_date --where update_date>='${since}' --target-dir ${root}/stage/customer --fields-terminated-by \t --num-mappers 1 --bindir .</command>
    </sqoop>
    <ok to="load-customer"/>
    <error to="failed"/>
  </action>
  <action name="load-customer">
    <hive2 xmlns="uri:oozie:hive2-action:0.1">
      <jdbc-url>${hiveUrl}</jdbc-url>
      <script>customer.hql</script>
    </hive2>
    <ok to="import-product"/>
    <error to="failed"/>
  </action>
  <action name="import-product">
    <sqoop xmlns="uri:oozie:sqoop-action:0.4">
      <prepare><delete path="${root}/stage/product"/></prepare>
      <command>import --connect ${url} --username ${user} --password-file ${passwordFile} --table product --columns id,make,model,category,price,update_date --where update_date>='${since}' --target-dir ${root}/stage/product --fields-terminated-by \t --num-mappers 1 --bindir .</command>
    </sqoop>
    <ok to="load-product"/>
    <error to="failed"/>
  </action>
  <action name="load-product">
    <hive2 xmlns="uri:oozie:hive2-action:0.1">
      <jdbc-url>${hiveUrl}</jdbc-url>
      <script>product.hql</script>
    </hive2>
    <ok to="import-sales"/>
    <error to="failed"/>
  </action>
  <action name="import-sales">
    <sqoop xmlns="uri:oozie:sqoop-action:0.4">
      <prepare><delete path="${root}/stage/sales"/></prepare>
      <command>import --connect ${url} --username ${user} --password-file ${passwordFile} --table sales --columns id,product_id,customer_id,showroom_id,quantity,discount,txn_date,update_date --where update_date>='${since}' --target-dir ${root}/stage/sales --fields-terminated-by \t --num-mappers 1 --bindir .</command>
    </sqoop>
    <ok to="look-up-sales"/>
    <error to="failed"/>
  </action>
  <action name="look-up-sales">
    <pig>
      <prepare><delete path="${root}/keyed/sales"/></prepare>
      <script>sales.pig</script>
      <param>root=${root}</param>
    </pig>
    <ok to="load-sales"/>
    <error to="failed"/>
  </action>
  <action name="load-sales">
    <hive2 xmlns="uri:oozie:hive2-action:0.1">
      <jdbc-url>${hiveUrl}</jdbc-url>
      <script>sales.hql</script>
    </hive2>
    <ok to="import-stocks"/>
    <error to="failed"/>
  </action>
  <action name="import-stocks">
    <sqoop xmlns="uri:oozie:sqoop-action:0.4">
      <prepare><delete path="${root}/stage/stocks"/></prepare>
      <command>import --connect ${url} --username ${user} --password-file ${passwordFile} --table stocks --columns id,product_id,showroom_id,quantity,stock_date,update_date --where update_date>='${since}' --target-dir ${root}/stage/stocks --fields-terminated-by \t --num-mappers 1 --bindir .</command>
    </sqoop>
    <ok to="look-up-stocks"/>
    <error to="failed"/>
  </action>
  <action name="look-up-stocks">
    <pig>
      <prepare><delete path="${root}/keyed/stocks"/></prepare>
      <script>stocks.pig</script>
      <param>root=${root}</param>
    </pig>
    <ok to="load-stocks"/>
    <error to="failed"/>
  </action>
  <action name="load-stocks">
    <hive2 xmlns="uri:oozie:hive2-action:0.1">
      <jdbc-url>${hiveUrl}</jdbc-url>
      <script>stocks.hql</script>
    </hive2>
    <ok to="end"/>
    <error to="failed"/>
  </action>
  <kill name="failed">
    <message>${wf:lastErrorNode()}: ${wf:errorMessage(wf:lastErrorNode())}</message>
  </kill>
  <end name="end"/>
</workflow-app>
