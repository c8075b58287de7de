<#include "row-counts.ftl">
-- Checks that [=t.name] holds the new rows, when an interrupted commit has left no file to move.
<@assertAddedRowCount/>
