<#include "common.ftl">
<#function name field>
  <#return "`" + field.column.bare + "`">
</#function>
<#assign names = e.fields?map(f -> name(f))?join(", ")>
<#assign isTarget = "table_schema = " + e.targetSchema!"DATABASE()">
<#assign isTarget += " AND table_name = " + e.targetName>
<#function isTimestamp field more="">
  <#return "EXISTS (SELECT 1 FROM information_schema.columns WHERE " + isTarget
      + " AND column_name = '" + field.column.bare + "' AND data_type = 'timestamp'" + more + ")">
</#function>
<#function value field>
  <#local type = field.column.type, text = field.plain.name>
  <#if field.hex>
    <#return (type == "binary")?then("UNHEX(" + text + ")", "CONVERT(UNHEX(" + text + ") USING utf8mb4)")>
  <#elseif ["boolean", "int", "bigint"]?seq_contains(type)>
    <#return "CAST(" + text + " AS SIGNED)">
  <#elseif type?starts_with("decimal")>
    <#return "CAST(" + text + " AS " + type?upper_case + ")">
  <#elseif field.instant.name != text>
    <#return "IF(@is_instant_" + text + ", " + field.instant.name + ", " + text + ")">
  </#if>
  <#return text>
</#function>
<#macro stopAtProblem>
SET SESSION sql_mode = COALESCE(REPLACE(@problem, ',', ' '), @@SESSION.sql_mode);
</#macro>
<@heading/>
<#function formatName schema table>
  <#return "CAST(lower(concat('`', " + schema + ", '`.`', " + table + ", '`')) AS BINARY)">
</#function>
<#if inputNames?has_content>
# Collects the tables behind the model's inputs and behind the target. In strict mode, an invalid view would fail this.
SET SESSION sql_mode = '', group_concat_max_len = 16777216;
CREATE TEMPORARY TABLE howdah_views (name VARBINARY(1024), definition LONGBLOB)
SELECT [=formatName("table_schema", "table_name")] AS name, lower(view_definition) AS definition FROM information_schema.views;
<@expandViews "inputs" inputNames/>
<@expandViews "outputs", [formatName(e.targetSchema!"DATABASE()", e.targetName)]/>
</#if>

# Else a value that does not fit is cut, and a 0 becomes the next AUTO_INCREMENT value.
SET SESSION sql_mode = 'STRICT_ALL_TABLES,NO_AUTO_VALUE_ON_ZERO';
CREATE TEMPORARY TABLE howdah_rows SELECT [=names] FROM [=e.target] WHERE FALSE;

SET @problem = CASE
  WHEN NOT [=complete]
    THEN [=incomplete]
  WHEN EXISTS (SELECT 1 FROM information_schema.tables JOIN information_schema.engines USING (engine)
      WHERE [=isTarget] AND transactions = 'NO')
    THEN 'the target cannot undo an export that fails halfway: change it to ENGINE=InnoDB'
<#list e.fields?filter(f -> f.column.type == "timestamp") as field>
  <#if field?is_first>
  # The server would store the present time.
  </#if>
  WHEN [=isTimestamp(field, " AND is_nullable = 'NO'")]
      AND EXISTS (SELECT 1 FROM [=e.staging] WHERE expected IS NULL AND [=field.plain.name] IS NULL)
    THEN 'column [=field.column.bare] cannot be null'
</#list>
  END;
<#if inputNames?has_content>
SET @problem = COALESCE(@problem, (
  SELECT [=describeSharedTable("table_name")] FROM information_schema.tables
  WHERE locate([=formatName("table_schema", "table_name")], @inputs) > 0
    AND locate([=formatName("table_schema", "table_name")], @outputs) > 0
  LIMIT 1));
SET @problem = COALESCE(@problem, (
  SELECT concat('Cannot check whether the view ', CONVERT(name USING utf8mb4), ' reads the target. Grant SHOW VIEW on it to the user of the export')
  FROM howdah_views WHERE definition = '' AND locate(name, @inputs) > 0 LIMIT 1));
</#if>
<#if !keys?has_content>
SET @problem = COALESCE(@problem, (
  SELECT [=describeCascade("constraint_name", "table_name")] FROM information_schema.referential_constraints
  WHERE unique_constraint_schema = [=e.targetSchema!"DATABASE()"] AND referenced_table_name = [=e.targetName]
    AND delete_rule IN ('CASCADE', 'SET NULL', 'SET DEFAULT')
    AND NOT (constraint_schema = unique_constraint_schema AND table_name = referenced_table_name)
  ORDER BY constraint_name LIMIT 1));
</#if>
<#if guardsDeletes>
SET @problem = COALESCE(@problem, [=findMassDelete("(SELECT count(*) FROM " + e.target + ")")]);
</#if>
# MySQL has no IF outside a procedure. It refuses the problem as a mode, and quotes it up to a comma.
<@stopAtProblem/>

<#list e.fields?filter(f -> f.instant.name != f.plain.name) as field>
SET @is_instant_[=field.plain.name] = [=isTimestamp(field)];
</#list>
INSERT INTO howdah_rows ([=names])
SELECT
<#list e.fields as field>
  [=value(field)]<#sep>,</#sep>
</#list>
FROM [=e.staging] WHERE expected IS NULL;
DROP TABLE [=e.staging];

<#if keys?has_content>
  <#assign sameKey = keys?map(f -> "t." + name(f) + " <=> r." + name(f))?join(" AND ")>
SET @problem = (
  SELECT CONCAT([=repeated], CONCAT_WS(' / ',
  <#list keys as field>
    COALESCE([=(field.column.type == "binary")?then("HEX(" + name(field) + ")", "CONVERT(" + name(field) + " USING utf8mb4)")], 'NULL')<#sep>,</#sep>
  </#list>
  ))
  FROM howdah_rows GROUP BY [=keys?map(f -> name(f))?join(", ")] HAVING count(*) > 1 LIMIT 1);
<@stopAtProblem/>

START TRANSACTION;
  <#list others>
UPDATE [=e.target] AS t JOIN howdah_rows AS r ON [=sameKey] SET
    <#items as field>
  t.[=name(field)] = r.[=name(field)]<#sep>,</#sep><#if field?is_last>;</#if>
    </#items>
  </#list>
INSERT INTO [=e.target] ([=names])
SELECT * FROM howdah_rows AS r
WHERE NOT EXISTS (SELECT 1 FROM [=e.target] AS t WHERE [=sameKey]);
<#else>
START TRANSACTION;
# The catalog hides the foreign keys of tables on which this user has no privilege.
# So the first DELETE only tests for restricting keys, and the second cannot cascade.
SAVEPOINT before_delete;
DELETE FROM [=e.target];
ROLLBACK TO SAVEPOINT before_delete;
SET SESSION foreign_key_checks = 0;
DELETE FROM [=e.target];
SET SESSION foreign_key_checks = 1;
INSERT INTO [=e.target] ([=names]) SELECT * FROM howdah_rows;
</#if>
COMMIT
