<#include "row-counts.ftl">
-- Replaces the rejects of [=t.name] with the candidate, which holds the earlier ones too.
<@settings/>

<@scratch "howdah_rejects" at("PENDING_REJECTS"), [] rejectsColumns()/>

<@stateTable at("PENDING_STATE")/>

<@assertRowCount "the candidate of " + t.name + "_rejects", "howdah_rejects", stateCount("reject_rows")/>

INSERT OVERWRITE TABLE [=t.rejectsTable] SELECT * FROM howdah_rejects;

<@assertRowCount t.name + "_rejects", t.rejectsTable, stateCount("reject_rows")/>
