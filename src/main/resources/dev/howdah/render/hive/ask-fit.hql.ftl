<#include "fit.ftl">
<#-- For plan, which runs each statement by itself. It changes nothing. -->
<@stateTable r"${state}"/>
WITH
<@fit/>
SELECT [=misfitText], [=outgrewCopy] FROM fit
