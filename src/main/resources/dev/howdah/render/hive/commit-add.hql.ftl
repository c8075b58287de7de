<#include "row-counts.ftl">
-- Adds the new rows to [=t.name]. Each file is renamed, so after a kill the next run moves just those that are left.
<@assertAddedRowCount/>

LOAD DATA INPATH '[=at("PENDING_ROWS")]' INTO TABLE [=t.stored];
