<#-- The consultant's opinion and what the notes dismiss, for the first page. -->
<#assign overruling = view.overruling>
<#if overruling.opinion?has_content>
<div class="overruling" id="opinion">
<p class="intro"><b>The consultant's opinion.</b> In the words of ${overruling.author}, not a finding of ibtriage.<#if overruling.continued> <span class="cites"><a href="#whole-opinion">In&#160;full&#160;›</a></span></#if></p>
<div class="letter"><#list overruling.opinion?split("\n") as line>${line}<#sep>${"\n"}</#list></div>
</div>
</#if>
<#list overruling.dismissed.items>
<dl class="facts overruling" id="dismissed"><@fact "Dismissed">
<#items as line><p>${line}</p></#items>
<#if overruling.dismissed.more gt 0><p>And ${overruling.dismissed.more} more, listed in report.json.</p></#if>
</@fact></dl>
</#list>
