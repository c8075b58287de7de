<#include "common.ftl">
<#macro withWrittenTables>
  # A statement also reaches a table's partitions and children, and the tables behind a view.
  WITH RECURSIVE parts (parent, child) AS (
    SELECT inhparent, inhrelid FROM pg_inherits
    UNION ALL
    SELECT ev_class, refobjid FROM pg_rewrite r JOIN pg_depend d ON d.objid = r.oid
    WHERE classid = 'pg_rewrite'::regclass AND refclassid = 'pg_class'::regclass
  ), written (id) AS (
    SELECT target::oid UNION SELECT child FROM parts JOIN written ON parent = id
  )<#rt>
</#macro>
<@heading/>
# The target's spelling and types are known only now, so the statements are put together here.
DO $$
DECLARE
  target regclass;
  problem text;
  names text;
  decoded text;
<#if keys?has_content>
  key_names text;
  key_text text;
  same_key text;
  old_values text;
  new_values text;
  assignments text;
<#else>
  target_count bigint;
</#if>
BEGIN
  SET LOCAL TimeZone = 'UTC';
  SET LOCAL extra_float_digits = 3;
  SELECT c.oid INTO target FROM pg_class c
  WHERE lower(c.relname) = lower([=e.targetName]) AND c.relkind IN ('r', 'p', 'v', 'f')
<#if e.targetSchema??>
    AND c.relnamespace = (SELECT oid FROM pg_namespace WHERE lower(nspname) = lower([=e.targetSchema])
      ORDER BY nspname = [=e.targetSchema] DESC LIMIT 1)
<#else>
    AND pg_table_is_visible(c.oid)
</#if>
  ORDER BY c.relname = [=e.targetName] DESC LIMIT 1;
  IF target IS NULL THEN
    RAISE 'the table % does not exist', [=e.targetLabel];
  END IF;
  IF NOT [=complete] THEN
    RAISE '%', [=incomplete];
  END IF;

<#if inputNames?has_content>
<@withWrittenTables/>, inputs (id) AS (
    SELECT c.oid FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
    WHERE lower(format('"%s"."%s"', replace(nspname, '"', '""'), replace(relname, '"', '""'))) IN ([=inputNames?join(", ")])
    UNION SELECT child FROM parts JOIN inputs ON parent = id
  )
  SELECT [=describeSharedTable("id::regclass")] INTO problem FROM inputs JOIN written USING (id) LIMIT 1;
  IF problem IS NOT NULL THEN
    RAISE '%', problem;
  END IF;

</#if>
<#if !keys?has_content>
<@withWrittenTables/>

  SELECT [=describeCascade("conname", "conrelid::regclass")] INTO problem FROM pg_constraint
  WHERE confdeltype IN ('c', 'n', 'd') AND confrelid IN (SELECT id FROM written) AND conrelid NOT IN (SELECT id FROM written)
  ORDER BY conname LIMIT 1;
  <#if guardsDeletes>
  EXECUTE format('SELECT count(*) FROM %s', target) INTO target_count;
  problem := coalesce(problem, [=findMassDelete("target_count")]);
  </#if>
  IF problem IS NOT NULL THEN
    RAISE '%', problem;
  END IF;

</#if>
  CREATE TEMPORARY TABLE howdah_columns ON COMMIT DROP AS
  SELECT lake.*, quote_ident(a.attname) AS quoted, a.attnotnull AS required, CASE
    # A cast to a type with a length would cut the text. An assignment refuses it.
    WHEN t.typcategory = 'S' THEN plain
    WHEN base = 'timestamptz'::regtype THEN format('CAST(%s AS timestamptz)', instant)
    WHEN base = 'bytea'::regtype THEN bytes
    WHEN base IN ('int2'::regtype, 'int4'::regtype, 'int8'::regtype) THEN format('CAST(%s AS numeric)', plain)
    ELSE format('CAST(%s AS %s)', plain, format_type(base, -1)) END AS value
  FROM (VALUES
<#list e.fields as field>
  <#assign bytes = field.hex?then("decode(" + field.plain.name + ", ''hex'')", "convert_to(" + field.plain.name + ", ''UTF8'')")>
  <#assign text = field.hex?then("convert_from(" + bytes + ", ''UTF8'')", "")>
    ([=field?counter], '[=field.column.bare]', [=field.key?c], '[=field.hex?then(text, field.plain.name)]', '[=field.hex?then(text, field.instant.name)]', '[=bytes]')<#sep>,</#sep>
</#list>
  ) AS lake (place, name, is_key, plain, instant, bytes)
  LEFT JOIN LATERAL (
    SELECT * FROM pg_attribute WHERE attrelid = target AND attnum > 0 AND lower(attname) = lake.name
    ORDER BY attname = lake.name DESC LIMIT 1) a ON true
  LEFT JOIN (SELECT oid, typcategory, coalesce(nullif(typbasetype, 0), oid) AS base FROM pg_type) t ON t.oid = a.atttypid;
  SELECT string_agg(quoted, ', ' ORDER BY place), string_agg(value, ', ' ORDER BY place),
    string_agg(name, ', ' ORDER BY place) FILTER (WHERE quoted IS NULL)
  INTO names, decoded, problem FROM howdah_columns;
  IF problem IS NOT NULL THEN
    RAISE 'the table % has no column %', [=e.targetLabel], problem;
  END IF;

  EXECUTE format('CREATE TEMPORARY TABLE howdah_rows ON COMMIT DROP AS SELECT %s FROM %s WITH NO DATA', names, target);
  EXECUTE format('INSERT INTO howdah_rows SELECT %s FROM [=e.staging] WHERE expected IS NULL', decoded);
  DROP TABLE [=e.staging];

<#if keys?has_content>
  # Arrays make NULL equal NULL. Unlike IS NOT DISTINCT FROM, they can be joined by hash.
  SELECT string_agg(quoted, ', ' ORDER BY place),
    string_agg(format('coalesce(%s::text, ''NULL'')', quoted), ', ' ORDER BY place),
    string_agg(format(CASE WHEN required THEN 't.%1$s = r.%1$s' ELSE 'ARRAY[t.%1$s] = ARRAY[r.%1$s]' END, quoted), ' AND ')
  INTO key_names, key_text, same_key FROM howdah_columns WHERE is_key;
  EXECUTE format('SELECT concat_ws('' / '', %s) FROM howdah_rows GROUP BY %s HAVING count(*) > 1 LIMIT 1', key_text, key_names)
  INTO problem;
  IF problem IS NOT NULL THEN
    RAISE '%', [=repeated] || problem;
  END IF;

  ANALYZE howdah_rows;
  <#if others?has_content>
  # A row that has not changed is left alone, and so fires no trigger.
  SELECT string_agg(format('%1$s = r.%1$s', quoted), ', '), string_agg('t.' || quoted, ', '), string_agg('r.' || quoted, ', ')
  INTO assignments, old_values, new_values FROM howdah_columns WHERE NOT is_key;
  EXECUTE format('UPDATE %s t SET %s FROM howdah_rows r WHERE %s AND ROW(%s)::text <> ROW(%s)::text',
    target, assignments, same_key, old_values, new_values);
  </#if>
  EXECUTE format('INSERT INTO %1$s (%2$s) SELECT * FROM howdah_rows r WHERE NOT EXISTS (SELECT FROM %1$s t WHERE %3$s)',
    target, names, same_key);
<#else>
  EXECUTE format('DELETE FROM %s', target);
  EXECUTE format('INSERT INTO %s (%s) SELECT * FROM howdah_rows', target, names);
</#if>
END $$
