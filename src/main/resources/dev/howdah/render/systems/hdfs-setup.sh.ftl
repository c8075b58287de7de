#!/bin/sh
# Prepares the folders of [=setup.model.settings.name]. Run it as HDFS's superuser, as often as you like.
set -eu

own() {
  hdfs dfs -chown [=setup.owner] "$1"
  hdfs dfs -chmod "$2" "$1"
}

# A folder that exists may be shared, so it stays as it is.
create() {
  if ! hdfs dfs -test -d "$1"; then
    hdfs dfs -mkdir -p "$1"
    own "$1" [=setup.mode]
  fi
}

# Oozie and YARN keep a job's files in its user's home.
create [=setup.home]

# Where Ranger has no policy, HDFS's permissions decide. This closes the whole lake to others.
hdfs dfs -mkdir -p [=setup.root]
own [=setup.root] [=setup.mode]
<#list setup.landings>

# Log files land here.
  <#items as folder>
create [=folder]
  </#items>
</#list>
<#list setup.passwordFiles>

for password in <#items as file>[=file]<#sep> </#sep></#items>; do
  if hdfs dfs -test -f "$password"; then
    own "$password" 400
  else
    echo "Put the source's password in $password, and run this again." >&2
  fi
done
</#list>
