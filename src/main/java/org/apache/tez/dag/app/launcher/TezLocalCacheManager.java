package org.apache.tez.dag.app.launcher;

import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.api.records.LocalResource;

/**
 * Shadows Tez's class of this name, which copies Hive's jar into the working directory for every
 * task and has no setting to stop it. In one JVM, tasks already have every class.
 */
public final class TezLocalCacheManager {
  public TezLocalCacheManager(Map<String, LocalResource> resources, Configuration conf) {}

  public void localize() {}

  public void cleanup() {}
}
