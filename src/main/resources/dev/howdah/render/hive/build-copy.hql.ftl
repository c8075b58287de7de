<#include "skeleton.ftl">
<#include "unkeyed.ftl">
-- Builds the next [=t.name]: its source as it is now.
<@begin/>

<@workTables t.columns/>

WITH
<@lake/>,
<@batch/>,
<@tallied/>,
<@checked "matched" src/>
INSERT OVERWRITE TABLE howdah_outcomes
SELECT [=src], [=verdict] FROM checked;

INSERT OVERWRITE TABLE howdah_candidate
SELECT [=stored] FROM howdah_outcomes WHERE `_outcome` IN ('new', 'unchanged');

<@finish/>
