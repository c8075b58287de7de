# [=job.plan.model.settings.name], environment [=job.plan.environment.name?replace("[^ -~]", "?", "r")]. With the application's folders in appRoot, this runs one load:
#   oozie job -oozie [=job.plan.environment.services.oozie] -config job.properties -run
# For a daily load, replace the last line with:
#   oozie.coord.application.path=${appRoot}/coordinators/coordinator.xml

<#list job.cluster as line>
[=line.first]=[=line.second]
</#list>
<#list job.sources>

# Keep the settings at the end of each URL: they make times arrive in UTC and text in UTF-8.
  <#items as line>
[=line.first]=[=line.second]
  </#items>
</#list>

# The coordinator's first and last time, in UTC.
start=[=job.start]
end=[=job.end]

oozie.use.system.libpath=true
oozie.wf.application.path=${appRoot}/workflows/workflow.xml
