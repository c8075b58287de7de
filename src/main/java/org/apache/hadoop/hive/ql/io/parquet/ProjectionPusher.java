package org.apache.hadoop.hive.ql.io.parquet;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;

/**
 * Shadows Hive's class of this name, which parses the path of every partition for each Parquet file
 * that it opens: minutes for a scan of 10,000 partitions. On Tez, HiveInputFormat has already put
 * the scan's columns and filter into the configuration.
 */
public class ProjectionPusher {
  public JobConf pushProjectionsAndFilters(JobConf conf, Path unused) {
    return new JobConf(conf);
  }
}
