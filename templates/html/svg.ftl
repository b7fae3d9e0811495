<#-- A picture as inline SVG. pictures.css turns each ink into a colour of the theme. -->
<#macro drawing picture>
<div class="scroll" tabindex="0" role="group" aria-label="${picture.title}">
<svg id="${picture.id}" viewBox="0 0 ${picture.width} ${picture.height}">
<#list picture.shapes as shape>
<#if shape.text??>
<text x="${shape.x}" y="${shape.y}" text-anchor="${shape.anchor}" font-size="${shape.font.size}"<#if shape.font.bold> font-weight="bold"</#if> class="fill-${shape.font.ink}">${shape.text}</text>
<#else>
<${shape.closed?then("polygon", "polyline")} points="${shape.points?join(" ")}" stroke-width="${shape.pen.width}"<#if shape.pen.dash gt 0> stroke-dasharray="${shape.pen.dash} ${shape.pen.dash * 0.6}"</#if> class="fill-${shape.fill} stroke-${shape.pen.ink}"/>
</#if>
</#list>
</svg>
</div>
</#macro>
