#!/bin/sh
# Starts the Flume agent of [=flume.name]. Arguments go to flume-ng, such as --conf /etc/flume/conf.
set -eu
landing=[=flume.landingWord]

# An agent that was killed has left its last file open, and Flume never comes back to it.
<#if flume.landsLocally>
for open in "$landing"_[=flume.name].*.log.tmp; do
  [ -e "$open" ] || continue
  name=${open##*/_}
  mv "$open" "$landing${name%.tmp}"
done
<#else>
host=$(uname -n)
hdfs dfs -stat %n "${landing}_[=flume.name].${host%%.*}.*.log.tmp" 2>/dev/null | while read -r open; do
  name=${open#_}
  # Until its lease is recovered, a file's length leaves out its last block.
  hdfs debug recoverLease -path "$landing$open" -retries 10 </dev/null
  hdfs dfs -mv "$landing$open" "$landing${name%.tmp}" </dev/null
done
</#if>

# flume-ng would split the folder's name at a space.
cd "$(dirname "$0")"
# Flume's own heap of 20 MB does not hold a batch of long lines.
exec flume-ng agent -Xmx512m --name [=flume.name] --conf-file [=flume.name].conf "$@"
