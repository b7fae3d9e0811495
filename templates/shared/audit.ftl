<#-- The first page of an audit: the change, for someone who decides and does not repair. -->
<#assign audit = view.audit>
<div class="front" id="audit">
<@masthead "InfiniBand fabric audit"/>

<div class="verdict ${view.verdict}">
<p class="kicker">${view.verdict?cap_first} · ${audit.collected}</p>
<h1>${audit.headline}</h1>
</div>

<#include "overruling.ftl">

<#list audit.items.items>
<dl class="facts changes">
<#items as item>
<div class="fact"><dt class="${item.tone}">${item.state}</dt><dd><p><b>${item.title}</b> ${item.note} <span class="cites">${item.since}<#if item.anchor?has_content> (<a href="#${item.anchor}">details</a>)</#if></span></p></dd></div>
</#items>
</dl>
</#list>
<#if audit.items.more gt 0><p class="cut">And <a href="#audit-problems">${audit.items.more} more</a>.</p></#if>

<dl class="facts closing">
<@fact "What to do"><#if audit.work?has_content>${audit.work} <span class="cites">(<a href="#work-list">work list</a>)</span><#else>This audit asks for no repair.</#if></@fact>
<@past/>
<#if audit.drift.items?has_content>
<@fact "Also changed">
<#list audit.drift.items as change><p>${change}</p></#list>
<#if audit.drift.more gt 0><p>And <a href="#drift">${audit.drift.more} more</a>.</p></#if>
</@fact>
</#if>
<#if view.front.fabric?has_content><@fact "The fabric">${view.front.fabric}.</@fact></#if>
<@fact "Coverage">${view.front.checked}</@fact>
<@flaws/>
<#if audit.notices?has_content><@fact "Note"><#list audit.notices as notice><p class="open">${notice}</p></#list></@fact></#if>
</dl>
<#list audit.charts as chart><@figure chart/></#list>
</div>
