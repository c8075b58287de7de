<#assign stored = [t.stored] + t.table.keepsRejects?then([t.rejectsTable], [])>
-- For Impala, which keeps its own list of the columns and files of [=t.name].
-- Invalidating also finds a table that is new or was defined again. Refreshing spares the first reader the wait.
<#list stored as table>
INVALIDATE METADATA [=table];
REFRESH [=table];
</#list>
<#if t.stored != t.qualified>
INVALIDATE METADATA [=t.qualified];
</#if>
