<#-- Page one. It must make sense to someone who reads nothing else. -->
<#assign front = view.front>
<#assign verdicts = {
  "critical": "Critical", "warning": "Warning", "healthy": "Healthy", "inconclusive": "Inconclusive"}>
<#macro firstSteps>
<#if front.steps.items?has_content>
<h2>${(front.steps.more gt 0)?then("The first steps", "What to do")}<#if front.problems??> for problem ${front.lead.number}</#if></h2>
<@steps front.steps front.pasted/>
<#if front.steps.more gt 0><p class="cut"><a href="#${front.lead.id}-steps">Diagnosis ${front.lead.number}</a> has ${front.steps.more} more ${(front.steps.more == 1)?then("step", "steps")}.</p></#if>
</#if>
</#macro>
<div class="front" id="summary">
<@masthead view.audit???then("This audit alone", "InfiniBand fabric report")/>

<div class="verdict ${view.verdict}">
<p class="kicker">${verdicts[view.verdict]}<#if front.lead??> · ${front.lead.source.confidence} confidence<#if front.lead.source.ended> · has since stopped</#if></#if></p>
<h1>${front.headline}</h1>
<#if front.advice?has_content><p class="advice">${front.advice}</p></#if>
</div>

<#if !view.audit??><#include "overruling.ftl"></#if>

<#if front.problems??><div id="problems"><@table front.problems/></div></#if>
<@quotes front.quoted false/>

<#-- A screen shows less than a sheet, so there the steps come before the reasons. -->
<#if !view.limits.paper><@firstSteps/></#if>

<#if front.lead??>
<#assign lead = front.lead>
<#if lead.part??><@part lead.part/></#if>
<dl class="facts">
<@circumstances lead/>
<#if front.proof?has_content><@fact "How we know"><#list front.proof as proof><p><@claim proof 1/></p></#list></@fact></#if>
<@fact "How sure">${lead.source.certainty} <span class="cites"><a href="#${lead.id}-why">Why&#160;›</a></span></@fact>
</dl>
</#if>

<#if view.limits.paper><@firstSteps/></#if>

<#assign chapters = view.sections?map(section -> section.id)>
<dl class="facts<#if front.lead??> closing</#if>">
<#if !front.lead?? && front.fabric?has_content><@fact "The fabric">${front.fabric}.</@fact></#if>
<#if !view.audit??><@past/></#if>
<#if front.harmless.items?has_content>
<@fact "Leave alone">
<#list front.harmless.items as thing><p>${thing.source.title}<#if !front.lead??><#if front.pasted><#list thing.happened.items as claim><#if claim?index lt 2> ${claim.text}</#if></#list></#if> ${thing.source.summary}</#if> <span class="cites"><a href="#${thing.id}">Why&#160;›</a></span></p></#list>
<#if front.harmless.more gt 0><p>And ${front.harmless.more} more <a href="#harmless">harmless ${(front.harmless.more == 1)?then("thing", "things")}</a>.</p></#if>
</@fact>
</#if>
<#if chapters?seq_contains("administrators")><@fact "Pass it on">This report holds <a href="#administrators">a note for your administrators</a>, ready to send.</@fact></#if>
<@fact "Coverage">${front.checked} ${front.tally}<#if chapters?seq_contains("not-checked")> <span class="cites"><a href="#not-checked">Which&#160;›</a></span></#if></@fact>
<@flaws/>
</dl>

<#list front.gaps>
<h2>To check more</h2>
<p class="intro">These commands supply what the input lacks.</p>
<ol class="steps">
<#items as gap><li><p>${gap.label}:</p><pre class="command">${gap.text}</pre></li></#items>
</ol>
</#list>

<#list front.legend>
<p class="legend"><#items as term><b>${term.label}:</b> ${term.text}. </#items></p>
</#list>
</div>
