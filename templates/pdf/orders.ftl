<#-- A sheet for each repair at the rack. It must make sense to someone who has nothing else. -->
<#include "ends.ftl">
<#list orders.items as order>
<div class="chapter order" id="order-${order.number}">
<@masthead "Work order ${order.number}"/>
<div class="verdict ${order.source.severity}">
<p class="kicker">${order.source.severity} · for diagnosis ${order.number}</p>
<h2>${order.source.title}</h2>
<p class="advice">${order.source.summary}</p>
</div>
<@ends order.ends/>
<dl class="facts closing">
<@fact "Who is cut off"><b>${order.cutOff}</b></@fact>
<#if order.alike.items?has_content><@fact "Also due">The steps name the worst part. The same repair is due at <@listed order.alike/>.</@fact></#if>
</dl>
<h3>Steps</h3>
<@steps order.steps/>
<@more order.steps "step"/>
<dl class="facts closing">
<@fact "How to confirm"><#if order.source.repairedWhen??>${order.source.repairedWhen} </#if>Collect again under load, and compare
the two bundles with "ibtriage audit BEFORE AFTER".<#if order.steps.items?filter(step -> step.undo??)?has_content> Leave no link switched off and no host drained once it is repaired.</#if></@fact>
<#list ["Name and date", "Work done", "Serial numbers"] as blank><@fact blank><div class="blank"></div></@fact></#list>
</dl>
<#if order?is_last && orders.more gt 0><p class="cut">${orders.more} more ${(orders.more == 1)?then("repair has", "repairs have")} no sheet. report.json has the steps of all.</p></#if>
</div>
</#list>
