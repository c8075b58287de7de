<#include "common.ftl">
<#function value field text>
  <#local type = field.column.type>
  <#if field.hex>
    <#local bytes = "CASE WHEN " + text + " IS NOT NULL THEN " + e.staging + "(" + text + ") END">
    <#return (type == "binary")?then(bytes, "UTF8TOSTRING(" + bytes + ")")>
  <#elseif type == "double" || type == "float" || type?starts_with("decimal")>
    <#return "CAST(" + text + " AS " + type?replace("float", "real")?upper_case + ")">
  </#if>
  <#return text>
</#function>
<#function listed item separator=", " where="TRUE">
  <#return "(SELECT LISTAGG(" + item + ", '" + separator + "') WITHIN GROUP (ORDER BY place) FROM howdah_columns WHERE " + where + ")">
</#function>
<#macro stopAtProblem>
SET @problem = CASE WHEN @problem IS NOT NULL THEN SIGNAL('45000', @problem) END;
</#macro>
<@heading/>
# The target's spelling and types are known only now, so the statements are put together here.
SET LOCK_TIMEOUT 60000;
SET @found = (
  SELECT ARRAY[TABLE_SCHEMA, TABLE_NAME] FROM INFORMATION_SCHEMA.TABLES
  WHERE LOWER(TABLE_SCHEMA) = LOWER([=e.targetSchema!"CURRENT_SCHEMA"]) AND LOWER(TABLE_NAME) = LOWER([=e.targetName])
  ORDER BY TABLE_NAME = [=e.targetName] DESC FETCH FIRST ROW ONLY);
CREATE LOCAL TEMPORARY TABLE howdah_columns (place INT, name VARCHAR, is_key BOOLEAN, quoted VARCHAR, decoded VARCHAR);
INSERT INTO howdah_columns
SELECT place, name, is_key, QUOTE_IDENT(COLUMN_NAME), CASE DATA_TYPE
  WHEN 'TIMESTAMP WITH TIME ZONE' THEN instant
  WHEN 'JSON' THEN plain || ' FORMAT JSON'
  ELSE plain END
FROM (VALUES
<#list e.fields as field>
  ([=field?counter], '[=field.column.bare]', [=field.key?c], '[=value(field, field.plain.name)]', '[=value(field, field.instant.name)]')<#sep>,</#sep>
</#list>
) AS lake (place, name, is_key, plain, instant)
LEFT JOIN (SELECT COLUMN_NAME, DATA_TYPE FROM INFORMATION_SCHEMA.COLUMNS WHERE ARRAY[TABLE_SCHEMA, TABLE_NAME] = @found) AS present
  ON LOWER(COLUMN_NAME) = name;
SET @problem = CASE
  WHEN @found IS NULL THEN 'the table ' || [=e.targetLabel] || ' does not exist'
  WHEN NOT [=complete]
    THEN [=incomplete]
  ELSE 'the table ' || [=e.targetLabel] || ' has no column ' || [=listed("name", ", ", "quoted IS NULL")] END;
<@stopAtProblem/>

SET @target = QUOTE_IDENT(@found[1]) || '.' || QUOTE_IDENT(@found[2]);
<#if inputNames?has_content>
CREATE LOCAL TEMPORARY TABLE howdah_views AS
SELECT LOWER(QUOTE_IDENT(TABLE_SCHEMA) || '.' || QUOTE_IDENT(TABLE_NAME)) AS name, LOWER(VIEW_DEFINITION) AS definition
FROM INFORMATION_SCHEMA.VIEWS;
<@expandViews "inputs" inputNames/>
SET @problem = CASE WHEN LOCATE(LOWER(@target), @inputs) > 0 THEN [=describeSharedTable(e.targetLabel)] END;
<@stopAtProblem/>
</#if>
<#if !keys?has_content>
SET @problem = (
  SELECT [=describeCascade("child.CONSTRAINT_NAME", "child.TABLE_NAME")] FROM INFORMATION_SCHEMA.REFERENTIAL_CONSTRAINTS r
  JOIN INFORMATION_SCHEMA.TABLE_CONSTRAINTS child ON child.CONSTRAINT_SCHEMA = r.CONSTRAINT_SCHEMA AND child.CONSTRAINT_NAME = r.CONSTRAINT_NAME
  JOIN INFORMATION_SCHEMA.TABLE_CONSTRAINTS parent ON parent.CONSTRAINT_SCHEMA = r.UNIQUE_CONSTRAINT_SCHEMA AND parent.CONSTRAINT_NAME = r.UNIQUE_CONSTRAINT_NAME
  WHERE DELETE_RULE IN ('CASCADE', 'SET NULL', 'SET DEFAULT')
    AND ARRAY[parent.TABLE_SCHEMA, parent.TABLE_NAME] = @found AND ARRAY[child.TABLE_SCHEMA, child.TABLE_NAME] <> @found
  ORDER BY 1 FETCH FIRST ROW ONLY);
  <#if guardsDeletes>
EXECUTE IMMEDIATE 'SET @target_count = (SELECT count(*) FROM ' || @target || ')';
SET @problem = COALESCE(@problem, [=findMassDelete("CAST(@target_count AS BIGINT)")]);
  </#if>
<@stopAtProblem/>
</#if>

# H2's SQL has no function from hexadecimal to bytes.
CREATE ALIAS IF NOT EXISTS [=e.staging] FOR 'org.h2.util.StringUtils.convertHexToBytes(java.lang.String)';
SET @names = [=listed("quoted")];
EXECUTE IMMEDIATE 'CREATE LOCAL TEMPORARY TABLE howdah_rows AS SELECT ' || @names || ' FROM ' || @target || ' WITH NO DATA';
EXECUTE IMMEDIATE 'INSERT INTO howdah_rows SELECT ' || [=listed("decoded")]
  || ' FROM [=e.staging] WHERE expected IS NULL';
DROP ALIAS [=e.staging];
DROP TABLE [=e.staging];

<#if keys?has_content>
EXECUTE IMMEDIATE 'SET @problem = (SELECT '
  || [=listed("'COALESCE(CAST(' || quoted || ' AS VARCHAR), ''NULL'')'", " || '' / '' || ", "is_key")]
  || ' FROM howdah_rows GROUP BY ' || [=listed("quoted", ", ", "is_key")]
  || ' HAVING count(*) > 1 FETCH FIRST ROW ONLY)';
SET @problem = [=repeated] || @problem;
<@stopAtProblem/>

EXECUTE IMMEDIATE 'MERGE INTO ' || @target || ' AS t USING howdah_rows AS r ON '
  || [=listed("'t.' || quoted || ' IS NOT DISTINCT FROM r.' || quoted", " AND ", "is_key")]
  <#if others?has_content>
  || ' WHEN MATCHED THEN UPDATE SET ' || [=listed("quoted || ' = r.' || quoted", ", ", "NOT is_key")]
  </#if>
  || ' WHEN NOT MATCHED THEN INSERT (' || @names || ') VALUES (' || [=listed("'r.' || quoted")] || ')';
<#else>
SET AUTOCOMMIT OFF;
EXECUTE IMMEDIATE 'DELETE FROM ' || @target;
EXECUTE IMMEDIATE 'INSERT INTO ' || @target || ' (' || @names || ') SELECT * FROM howdah_rows';
</#if>
COMMIT
