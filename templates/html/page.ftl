<#include "/shared/outline.ftl">
<#include "svg.ftl">
<#macro frame table>
<div class="table<#if table.rows?size gt 25> long</#if>">
<#if table.title?has_content><h3>${table.title}</h3></#if>
<div class="scroll" tabindex="0" role="group" aria-label="${table.title?has_content?then(table.title, 'Table')}">
<table><#nested></table>
</div>
<#if table.rows?size gt 60><p class="cut on-paper">Only the first 60 rows are printed. The HTML file has ${table.rows?size}.</p></#if>
</div>
</#macro>
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8"/>
<meta http-equiv="Content-Security-Policy" content="${policy}"/>
<meta name="viewport" content="width=device-width, initial-scale=1"/>
<meta name="generator" content="ibtriage ${view.version}"/>
<title>${(view.period)!view.verdict?cap_first}: ${(view.headline)!(view.audit.headline)!view.front.headline}</title>
<link rel="icon" href="data:,"/>
<style>${style}</style>
</head>
<body>
<a class="skip" href="#summary">Skip to the summary</a>
<nav aria-label="Contents">
<#if !view.period??><div id="search" role="search" hidden="hidden">
<label for="query">Find a host, port, LID or job</label>
<input id="query" type="search" autocomplete="off" spellcheck="false" placeholder="Press /" aria-keyshortcuts="/"/>
</div></#if>
<ul>
<@outline; id, title, detail><li><a href="#${id}">${title}<#if detail?has_content> <small>${detail}</small></#if></a></li></@outline>
</ul>
</nav>
<main>
<div id="results" role="region" aria-label="Search results" aria-live="polite" tabindex="0" hidden="hidden"></div>
<#include "/shared/body.ftl">
</main>
<#-- A report goes on in search.ftl. -->
<#if view.period??>
</body>
</html>
</#if>
