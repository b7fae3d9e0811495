<#-- The end of a report's page. The view is the search's index. -->
<div id="index" hidden="hidden" data-tables="${view.tables}">${view.texts}</div>
<script>${script}</script>
</body>
</html>
