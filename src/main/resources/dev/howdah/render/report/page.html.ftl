<#ftl output_format="HTML">
<#-- Every interpolation is escaped, and the policy forbids scripts and requests besides. -->
<#function grouped number>
  <#return number?string(",##0")>
</#function>
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>[=report.name]: howdah report</title>
<style>
<#include "page.css" parse=false>
</style>
</head>
<body>
<#assign failed = report.tables?filter(table -> table.trouble??)?sequence, pipeline = report.pipeline>
<h1>[=report.name]</h1>
<p class="soft">Database [=report.database], environment [=report.environment], as of [=report.written].
[=report.tables?size] table<#if report.tables?size != 1>s</#if><#if failed?has_content>, <span class="error">[=failed?size] with an error</span></#if>.
<span class="time"><a href="#tables">Tables</a> · <a href="#runs">Runs</a> · <a href="#columns">Columns</a></span></p>
<#list failed as table>
<p class="error"><a href="#table-[=table.name]">[=table.name]</a>: [=table.trouble]</p>
</#list>

<h2>Pipeline</h2>
<div class="graph scroll">
<#-- A wide graph shrinks only as far as its text stays legible, and then scrolls. -->
<svg role="img" aria-label="The tables and what each needs" width="[=pipeline.width]" viewBox="0 0 [=pipeline.width] [=pipeline.height]" style="min-width: [=(pipeline.width * 0.75)?round]px">
<defs><marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="8" markerHeight="8" markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0L8 4L0 8z"/></marker></defs>
<#list pipeline.arrows as arrow>
<polyline points="[=arrow.points]"><title>[=arrow.to] needs [=arrow.from]</title></polyline>
</#list>
<#list pipeline.boxes as placed>
<a href="#table-[=placed.box.table]" class="[=placed.box.style]">
  <#-- Copies of its arrows, which show while the box is pointed at. -->
  <#list pipeline.arrowsOf(placed.box) as arrow>
<polyline points="[=arrow.points]"/>
  </#list>
<g transform="translate([=placed.x] [=placed.y])">
<title>[=placed.box.lines?join("\n")]</title>
<rect width="[=placed.width]" height="[=placed.height]" rx="6"/>
  <#list placed.box.shownLines as line>
<text x="12" y="[=19 + 17 * line?index]">[=line]</text>
  </#list>
</g></a>
</#list>
</svg>
</div>

<h2 id="tables">Tables</h2>
<div class="scroll"><table>
<tr><th>Table</th><th>Kind</th><th class="number">Rows</th><th class="number">New</th><th class="number">Changed</th><th class="number">Rejected</th><th>Unknown members</th><th>Watermark</th><th>Last load (UTC)</th><th>Status</th></tr>
<#list report.tables as table>
<tr><td><a href="#table-[=table.name]">[=table.name]</a></td><td>[=table.kind]</td>
  <#if table.state??>
    <#list [table.state.rows, table.state.counts.added, table.state.counts.changed, table.state.counts.rejected] as number>
<td class="number">[=grouped(number)]</td>
    </#list>
<td><#list table.unknowns as unknown><span class="time [=(unknown.rows > 0)?then("warning", "soft")]">[=unknown.column]: [=grouped(unknown.rows)]</span><#sep>, </#list></td>
<td class="time">[=table.watermark!]</td><td class="time">[=table.state.runTime]</td>
  <#else>
<td colspan="7"></td>
  </#if>
<td><#if table.trouble??><span class="error">[=table.trouble]</span><#elseif table.warning??><span class="warning">[=table.warning]</span><#else>[=table.state???then("ok", "never loaded")]</#if></td></tr>
</#list>
</table></div>

<h2 id="runs">Latest runs</h2>
<#list report.runs as run>
<details<#if run?is_first> open</#if>>
<summary>[=run.started], [=grouped(run.seconds)] s: <#if run.failures?has_content><span class="error">[=run.failures?size] of [=run.bars?size] failed</span><#else>[=run.bars?size] done</#if></summary>
  <#list run.failures as bar>
<p class="error">[=bar.label]: [=bar.error]</p>
  </#list>
<div class="bars">
  <#list run.bars as bar>
<span>[=bar.label]</span><div class="track"><div class="bar<#if bar.error?has_content> failed</#if>" style="margin-left: [=bar.left / 10]%; width: [=bar.width / 10]%"></div></div><span class="number soft">[=grouped(bar.seconds)] s</span>
  </#list>
</div>
</details>
<#else>
<p class="soft">No run is on record.</p>
</#list>

<h2 id="columns">Columns</h2>
<div class="cards">
<#list report.tables as table>
<section id="table-[=table.name]">
<h3>[=table.name]</h3>
<p class="soft">[=table.kind], from <code>[=table.origin]</code></p>
<table>
  <#list table.columns as column>
<tr><td><code>[=column.column]</code><#if column.inKey> <span class="soft">key</span></#if></td><td class="soft">[=column.type]</td><td><code>[=column.origin]</code></td></tr>
  </#list>
</table>
</section>
</#list>
</div>
</body>
</html>
