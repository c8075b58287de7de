# Loads [=cron.settings.name] once a day, at [=cron.dailyAt] in [=cron.zone], or as soon after as the machine is on.
# The day's output is kept in cron-logs beside the model, and marks that day as done. Cron mails it if the run fails.
[=cron.minutes] * * * * set -- $(TZ=[=cron.zone] date +\%Y\%m\%d' '\%H\%M); <#rt>
if [ $1 -ge [=cron.firstDay] ] && [ $1 -le [=cron.lastDay] ] && [ $2 -ge [=cron.dailyAt?replace(":", "")] ] <#rt>
&& cd [=cron.folder] && log=cron-logs/[=cron.settings.name]-$1.log && [ ! -e $log ]; <#rt>
then mkdir -p cron-logs && [=cron.command] >$log 2>&1 || cat $log; fi
