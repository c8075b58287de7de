package dev.howdah.local;

import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.io.IOContextMap;

/**
 * Clears Hive's static read-error flag before each statement. A record reader sets the flag on an
 * IOException, and Tez never resets it. Every later map task in the JVM would then discard its
 * output and still report success.
 */
public final class ReadErrorResetHook implements ExecuteWithHookContext {
  @Override
  public void run(HookContext context) {
    IOContextMap.clear();
  }
}
