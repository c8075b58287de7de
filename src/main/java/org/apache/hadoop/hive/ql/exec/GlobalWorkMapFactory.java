package org.apache.hadoop.hive.ql.exec;

import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.plan.BaseWork;

/**
 * Takes the place of Hive's class, whose tasks share one cache of plans with the Tez master when
 * both are in one JVM. A task that ends clears that cache, and with it the partitions that the
 * master has just pruned, so every join would read all the days of a fact.
 */
public class GlobalWorkMapFactory {
  private static final ThreadLocal<Map<Path, BaseWork>> PLANS =
      ThreadLocal.withInitial(HashMap::new);

  public Map<Path, BaseWork> get(Configuration unused) {
    return PLANS.get();
  }
}
