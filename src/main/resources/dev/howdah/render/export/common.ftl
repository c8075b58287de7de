<#-- What the scripts that move an export's rows share. The export is e, an ExportSql. -->
<#assign keys = e.fields?filter(f -> f.key), others = e.fields?filter(f -> !f.key)>

<#macro heading>
# <#if keys?has_content>Updates and adds to the target's rows from<#else>Replaces the target's rows with</#if> those staged for [=e.table.name], in one transaction.
# They pass through a temporary table with the target's types, so keys compare as the target compares them.
</#macro>

<#-- A task that Hadoop repeats stages its rows twice. -->
<#assign complete = "(SELECT count(expected) = 1 AND max(expected) = count(*) - 1 FROM " + e.staging + ")">
<#assign incomplete = "(SELECT concat('Row count mismatch: validated=', coalesce(max(expected), -1), ' but staged=', count(*) - count(expected), '. If the files of the table were changed outside a load then restate it') FROM " + e.staging + ")">
<#assign repeated = "'several rows have the key " + keys?map(f -> f.column.bare)?join(" / ") + " = '">

<#assign guardsDeletes = !keys?has_content && !e.export.allowMassDelete>
<#-- A query for the error message of a replace that would remove most of the target's rows. It has no row otherwise. -->
<#function findMassDelete targetRows>
  <#return "(SELECT concat('The replace would shrink the target from ', target_rows, ' to ', expected,\n"
      + "    ' rows. If that is right then run with --allow-mass-delete or set allow_mass_delete: true on the export')\n"
      + "  FROM " + e.staging + " CROSS JOIN (SELECT " + targetRows + " AS target_rows) counted\n"
      + "  WHERE allow_mass_delete = 0\n"
      + "    AND ((target_rows - expected > 100 AND expected * 2 < target_rows) OR (target_rows > 1 AND expected = 0)))">
</#function>

<#-- The error message for a foreign key through which a replace would change another table. -->
<#function describeCascade constraint table>
  <#return "concat('A replace would change rows of the table ', " + table + ", ' through its foreign key ', " + constraint
      + ", '. Give the export a key or change the ON DELETE rule')">
</#function>

<#assign inputNames = e.inputNames>
<#function describeSharedTable table>
  <#return "concat('The model reads ', " + table + ", ' directly or through a view and this export would overwrite it. Export to another table')">
</#function>

<#-- Needs the table howdah_views (name, definition). MySQL 5.7 has no recursive query, so each statement expands one level. -->
<#macro expandViews variable names>
SET @[=variable]_names = concat([=names?join(", ")], '');
SET @[=variable] = @[=variable]_names;
  <#list 1..8 as level>
SET @[=variable] = (SELECT concat(@[=variable]_names, coalesce(group_concat(definition), '')) FROM howdah_views WHERE locate(name, @[=variable]) > 0);
  </#list>
</#macro>
