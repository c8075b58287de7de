<#assign source = flume.name + ".sources.log", channel = flume.name + ".channels.disk", sink = flume.name + ".sinks.lake">
# A Flume agent that lands the lines of [=flume.name]. Start it with [=flume.name].sh.
[=flume.name].sources = log
[=flume.name].channels = disk
[=flume.name].sinks = lake

# Taildir passes on a line's bytes whatever their number or encoding, and resumes where it stopped.
[=source].type = TAILDIR
[=source].channels = disk
[=source].filegroups = files
[=source].filegroups.files = [=flume.files]
[=source].positionFile = [=flume.stateFolder]/position.json
[=source].batchSize = 1000
# It must see a quiet log's new lines before a rotation takes the file away.
[=source].backoffSleepIncrement = 100
[=source].maxBackoffSleep = 100

# Lines wait on disk while the lake is out of reach. When the channel is full, they wait in the log.
[=channel].type = file
[=channel].checkpointDir = [=flume.stateFolder]/checkpoint
[=channel].dataDirs = [=flume.stateFolder]/data

[=sink].type = hdfs
[=sink].channel = disk
[=sink].hdfs.path = [=flume.sinkPath]
# Any % in the path needs a time, even %%, which stands for itself.
[=sink].hdfs.useLocalTimeStamp = true
[=sink].hdfs.fileType = DataStream
[=sink].hdfs.batchSize = 1000
<#if flume.landsLocally>
[=sink].hdfs.filePrefix = [=flume.name]
# Else the end of each batch waits in memory for its checksum.
[=sink].hdfs.useRawLocalFileSystem = true
<#else>
# Several machines can land files in one folder.
[=sink].hdfs.filePrefix = [=flume.name].%[localhost]
</#if>
[=sink].hdfs.fileSuffix = .log
# Loads skip a file until it is closed and loses its underscore.
[=sink].hdfs.inUsePrefix = _
[=sink].hdfs.inUseSuffix = .tmp
[=sink].hdfs.rollInterval = [=flume.rollSeconds]
[=sink].hdfs.rollSize = 134217728
[=sink].hdfs.rollCount = 0
<#if flume.principal??>
[=sink].hdfs.kerberosPrincipal = [=flume.principal]
[=sink].hdfs.kerberosKeytab = [=flume.keytab]
</#if>
