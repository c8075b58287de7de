<#include "common.ftl">
<#macro dropTable name>
CREATE EXTERNAL TABLE IF NOT EXISTS [=name] (placeholder int) LOCATION '[=at("WORK")]/placeholder';
ALTER TABLE [=name?keep_after(".")] SET TBLPROPERTIES ([=noPurge]);
DROP TABLE [=name];
</#macro>
-- Defines [=t.name] over its files. Runs when the table is new or its columns have changed.
CREATE DATABASE IF NOT EXISTS [=t.database];
USE [=t.database];

-- An existing table may have external.table.purge=true, with which DROP would delete its files.
-- ALTER TABLE has no IF EXISTS, so a placeholder stands in for a missing table.
DROP VIEW IF EXISTS [=t.qualified];
<@dropTable t.qualified/>
<#if t.stored != t.qualified>
<@dropTable t.stored/>
</#if>
<#if t.table.keepsRejects>
<@dropTable t.rejectsTable/>
</#if>

<@createAll/>
