package dev.howdah.model.spec;

import static dev.howdah.model.yaml.Shape.VALUES;
import static dev.howdah.model.yaml.Shape.key;
import static dev.howdah.model.yaml.Shape.mapping;

import dev.howdah.model.yaml.Shape.Mapping;
import dev.howdah.model.yaml.Shape.Named;

/** The keys at the top of a model, and those of its small parts. */
public final class ModelKeys {
  static final Mapping SCHEDULE =
      mapping(
          key("daily_at", "The time of day in the model's zone, such as \"02:00\""),
          key("start", "The first day"),
          key("end", "The last day"),
          key("sla", "How long a load may take, such as 2h"));

  static final Mapping SOURCE =
      mapping(
          key("url", "The JDBC URL, without a password"),
          key("user", "The database user"),
          key("password_file", "A file that holds the password"),
          key("timezone", "The zone of its times that have none. Default: the model's"));

  static final Mapping EXPORT =
      mapping(
          key("to", "SOURCE.TABLE"),
          key(
              "key",
              VALUES,
              "The columns by which rows are updated or added. Without it, all rows are replaced"),
          key("columns", VALUES, "The only columns to export"),
          key("allow_mass_delete", "true if a replace may remove most of the target's rows"));

  public static final Mapping MODEL =
      mapping(
          key("name", "Names the Oozie application"),
          key("database", "The Hive database. Default: the name"),
          key("timezone", "The zone of the business day, such as Europe/Berlin. Default: UTC"),
          key("schedule", SCHEDULE, "When the coordinator loads"),
          key("sources", new Named(SOURCE), "Databases, by name"),
          key("tables", new Named(TableKeys.TABLE), "Lake tables, by name"),
          key("exports", new Named(EXPORT), "Lake tables to write back to a database"),
          key("environments", new Named(EnvironmentKeys.ENVIRONMENT), "Clusters, by name"),
          key("local", EnvironmentKeys.LOCAL, "Cron and Flume for a local lake"));

  private ModelKeys() {}
}
