<#include "row-counts.ftl">
-- Replaces the rows of [=t.name]. Readers use the candidate meanwhile, so they always see a whole table.
-- A kill at any point loses nothing: the script reads only the candidate, and the next run repeats it.
<@settings/>

<@createTable t.stored/>

<@candidateTable at("PENDING_ROWS")/>

<@scratch "howdah_home" at("DATA"), [], fileColumns() t.table.format/>

<@stateTable at("PENDING_STATE")/>

<#-- The state does not count the unknown member. -->
<#assign expected = stateCount("rows") + t.surrogateKey???then(" + 1", "")>
<@assertRowCount "the candidate of " + t.name, "howdah_candidate", expected/>

ALTER TABLE [=t.stored?keep_after(".")] SET LOCATION '[=at("PENDING_ROWS")]';
INSERT OVERWRITE TABLE howdah_home SELECT * FROM howdah_candidate;

<@assertRowCount t.name, "howdah_home", expected/>

ALTER TABLE [=t.stored?keep_after(".")] SET LOCATION '[=at("DATA")]';
