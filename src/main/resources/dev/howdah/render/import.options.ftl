<#assign reading = t.reading>
# Sqoop options for [=t.name]. The source converts decimals and times to text, so that no driver changes them.
<#if t.table.incremental>
# The query depends on the watermark, so each load writes it for the next.
<#else>
--query
[=reading.fullQuery]
</#if>
<#if reading.javaTypes?has_content>
--map-column-java
[=reading.javaTypes]
</#if>
<#if t.table.mirrored>
--class-name
Mirror
<#else>
--as-avrodatafile
</#if>
--inline-lob-limit
2147483647
--bindir
.
