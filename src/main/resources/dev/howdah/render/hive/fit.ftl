<#-- Which changes of a table the lake takes. A load asks this before it starts, and so does plan. -->
<#include "common.ftl">

<#function decimalPart type group>
  <#return "cast(regexp_extract(" + type + ", '([0-9]+),([0-9]+)', " + group + ") AS int)">
</#function>

<#-- A copy holds nothing that its source lacks, so it may start afresh unasked. -->
<#assign outgrewCopy = "(misfit IS NOT NULL AND layout LIKE 'copy%')">

<#assign misfitText = "if(lake_format <> '" + t.lakeFormat + "',\n    concat('the lake has format ', lake_format, ', and this application writes format "
    + t.lakeFormat + ". Upgrade howdah'),\n    concat(misfit, ', or set the table aside and load it afresh with --rebuild " + t.name + "'))">

<#macro fit>
lines AS (
  SELECT name, value, regexp_extract(name, '^(column|computed)[.](.*)', 2) AS column_name
  FROM howdah_state
),
wanted AS (
  SELECT name, value, column_name, map(
<#list t.columns as c>
    '[=c.bare]', '[=c.type]'<#sep>,</#sep>
</#list>
<#list t.table.excluded as name>
    , '[=name]', 'excluded'
</#list>
  )[column_name] AS new_type
  FROM lines
),
-- A column may be added or widened. It may go only if it is computed, or excluded by name.
fit AS (
  SELECT
    [=stateValue("format")] AS lake_format,
    [=stateValue("layout")] AS layout,
    [=stateValue("last_key")] AS last_key,
<#if t.table.incremental>
    [=stateValue(t.reading.watermarkName)] AS watermark,
</#if>
    min(CASE
      WHEN name = 'layout' AND value <> '[=t.layout]'
        THEN concat('the lake holds it as [', value, '], but the model asks for [[=t.layout]]. Change the model back')
<#if t.table.format == "ORC">
      WHEN name = 'order' AND instr('[=t.columnOrder] ', concat(value, ' ')) <> 1
        THEN concat('ORC is read by position, so its columns must stay in the order [', value, '] with new ones after them. Change the model back')
</#if>
      WHEN column_name = '' OR new_type IN (value, 'excluded') OR (new_type IS NULL AND name LIKE 'computed%') THEN NULL
      WHEN new_type IS NULL
        THEN concat('the lake holds column ', column_name, ', which the model no longer has. Bring it back, or name it in exclude')
      WHEN concat(value, ' ', new_type) IN ('int bigint', 'float double') THEN NULL
      WHEN [=decimalPart("new_type", 2)] >= [=decimalPart("value", 2)]
        AND [=decimalPart("new_type", 1)] - [=decimalPart("new_type", 2)]
          >= [=decimalPart("value", 1)] - [=decimalPart("value", 2)] THEN NULL
      ELSE concat('column ', column_name, ' would change from ', value, ' to ', new_type, '. Keep its type with types: {', column_name, ': "', value, '"}')
    END) AS misfit
  FROM wanted
)<#rt>
</#macro>
