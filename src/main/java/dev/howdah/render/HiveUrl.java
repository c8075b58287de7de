package dev.howdah.render;

import static java.util.stream.Collectors.joining;

import dev.howdah.model.Environment;
import dev.howdah.model.Environment.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** HiveServer2's URL with the session settings that differ between platforms. */
public final class HiveUrl {
  /** Hive 4 can store every date and time exactly, whatever the zone of its JVM. */
  private static final List<Property> HIVE_4 =
      List.of(
          new Property("hive.parquet.write.int64.timestamp", "true"),
          new Property("hive.parquet.date.proleptic.gregorian", "true"));

  /** Keeps one partition's writer open at a time, which Hive 4 decides by itself. */
  private static final List<Property> OLDER_HIVE =
      List.of(new Property("hive.optimize.sort.dynamic.partition", "true"));

  private HiveUrl() {}

  public static String of(Environment environment) {
    List<Property> settings =
        new ArrayList<>(
            environment.platform() == Environment.Platform.APACHE ? HIVE_4 : OLDER_HIVE);
    environment
        .queue()
        .ifPresent(
            queue ->
                settings.addAll(
                    List.of(
                        new Property("tez.queue.name", queue),
                        new Property("mapreduce.job.queuename", queue))));
    environment.properties().stream().filter(HiveUrl::isForHive).forEach(settings::add);
    String url = environment.services().hive();
    if (url.equals("jdbc:hive2://")) {
      return url;
    }
    String[] parts = url.split("\\?", 2);
    String address =
        parts[0].indexOf('/', "jdbc:hive2://".length()) < 0
            ? parts[0].replaceFirst("(?=;)|$", "/default")
            : parts[0];
    return Stream.concat(
            Stream.of(parts).skip(1),
            settings.stream()
                .map(setting -> setting.name() + "=" + setting.value().replace(" ", "%20")))
        .collect(joining(";", address + "?", ""));
  }

  static boolean isForHive(Property property) {
    return property.name().startsWith("hive.") || property.name().startsWith("tez.");
  }
}
