<#-- Every name here is a cleaned one behind a prefix, so none is a Pig keyword. -->
<#function schema fields>
  <#return "'{\"type\": \"record\", \"name\": \"row\", \"fields\": ["
      + fields?map(field -> "{\"name\": \"" + field + "\", \"type\": [\"null\", \"string\"]}")?join(", ") + "]}'">
</#function>
<#function names fields>
  <#return fields?map(field -> field.name)?sequence>
</#function>
<#function tuple fields>
  <#return (fields?size == 1)?then(fields[0], "(" + fields?join(", ") + ")")>
</#function>
<#assign fields = ["row_id"] + names(t.questions), facts = "facts", answers = ["row_id"]>
-- Looks up the rows of [=t.name] that are new, changed or stale. Every value is text, and times are in UTC.
-- The schemas are spelt out because an empty table has no file to read one from.
facts = LOAD '$lake/[=t.path("QUESTIONS")]' USING AvroStorage([=schema(fields)]);
<#list t.lookups as lookup>
<#assign table = "table_" + lookup.name, joined = "joined_" + lookup.name>
<#assign spans = lookup.time???then(["span_from", "span_to", "valid_from", "valid_to"], [])>

[=table] = LOAD '$lake/[=t.path("LOOKUPS")]/[=lookup.name]' USING AvroStorage([=schema(names(lookup.keys) + names(lookup.gives) + spans)]);
[=joined] = JOIN [=facts] BY [=tuple(names(lookup.by))] LEFT OUTER, [=table] BY [=tuple(names(lookup.keys))];
<#if lookup.time??>
<#assign time = lookup.time.name>
-- One span of the key holds the time of the fact. Its version counts only if it was valid then.
timely_[=lookup.name] = FILTER [=joined] BY key1 IS NULL OR ([=time] IS NULL AND span_from == '') OR ([=time] >= span_from AND [=time] < span_to);
<#assign joined = "timely_" + lookup.name>
</#if>
with_[=lookup.name] = FOREACH [=joined] GENERATE
<#list fields as field>
  [=field] AS [=field],
</#list>
<#list names(lookup.gives) as field>
  <#if lookup.time??>([=time] >= valid_from AND [=time] < valid_to ? [=field] : NULL)<#else>[=field]</#if> AS [=field][=field?has_next?then(",", ";")]
</#list>
<#assign fields += names(lookup.gives), facts = "with_" + lookup.name, answers += lookup.takes?map(take -> take.field)?sequence>
</#list>

answers = FOREACH [=facts] GENERATE [=answers?join(", ")];
STORE answers INTO '$lake/[=t.path("ANSWERS")]' USING AvroStorage([=schema(answers)]);
