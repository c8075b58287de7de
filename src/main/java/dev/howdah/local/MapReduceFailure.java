package dev.howdah.local;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob;
import org.apache.log4j.AppenderSkeleton;
import org.apache.log4j.Logger;
import org.apache.log4j.spi.LoggingEvent;

/** Overhears why a local MapReduce job failed. Hadoop logs the reason, and tells Pig nothing. */
final class MapReduceFailure extends AppenderSkeleton implements AutoCloseable {
  private static final List<Logger> LOGGERS =
      List.of(Logger.getLogger(LocalJobRunner.class), Logger.getLogger(ControlledJob.class));

  private final AtomicReference<Throwable> first = new AtomicReference<>();

  private MapReduceFailure() {}

  static MapReduceFailure listen() {
    MapReduceFailure listener = new MapReduceFailure();
    LOGGERS.forEach(logger -> logger.addAppender(listener));
    return listener;
  }

  Optional<Throwable> cause() {
    return Optional.ofNullable(first.get());
  }

  @Override
  protected void append(LoggingEvent event) {
    if (event.getThrowableInformation() != null) {
      first.compareAndSet(null, event.getThrowableInformation().getThrowable());
    }
  }

  @Override
  public boolean requiresLayout() {
    return false;
  }

  @Override
  public void close() {
    LOGGERS.forEach(logger -> logger.removeAppender(this));
  }
}
