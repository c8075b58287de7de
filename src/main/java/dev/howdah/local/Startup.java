package dev.howdah.local;

import dev.howdah.job.RootCause;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.hadoop.util.Time;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts an engine once, on a thread of its own, which an interrupted caller leaves running. */
final class Startup {
  @FunctionalInterface
  interface Steps {
    void run() throws Exception;
  }

  private static final Logger LOG = LoggerFactory.getLogger(Startup.class);

  private final String engine;
  private final FutureTask<Void> task;
  private final AtomicBoolean begun = new AtomicBoolean();

  Startup(String engine, Steps steps) {
    this.engine = engine;
    this.task =
        new FutureTask<>(
            () -> {
              long start = Time.monotonicNow();
              JvmSettings.prepareForEngines();
              steps.run();
              LOG.info("{} started in {} ms", engine, Time.monotonicNow() - start);
              return null;
            });
  }

  void begin() {
    if (begun.compareAndSet(false, true)) {
      Thread thread = new Thread(task, "start-" + engine);
      thread.setDaemon(true);
      thread.start();
    }
  }

  void await() throws IOException {
    begin();
    try {
      task.get();
    } catch (ExecutionException e) {
      LOG.error("{} did not start", engine, e);
      throw new IOException(engine + " did not start: " + RootCause.of(e), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Stopped while " + engine + " was starting.");
    }
  }
}
