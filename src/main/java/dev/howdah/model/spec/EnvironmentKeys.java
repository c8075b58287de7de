package dev.howdah.model.spec;

import static dev.howdah.model.yaml.Shape.VALUE;
import static dev.howdah.model.yaml.Shape.VALUES;
import static dev.howdah.model.yaml.Shape.choice;
import static dev.howdah.model.yaml.Shape.key;
import static dev.howdah.model.yaml.Shape.mapping;

import dev.howdah.model.Environment;
import dev.howdah.model.yaml.Shape.Items;
import dev.howdah.model.yaml.Shape.Mapping;
import dev.howdah.model.yaml.Shape.Named;

/** The keys that describe a cluster, or this machine, and the systems around it. */
final class EnvironmentKeys {
  static final Mapping KERBEROS = mapping(key("hive_principal", "HiveServer2's principal"));

  static final Mapping SOURCE =
      mapping(
          key("url", "The source's JDBC URL, as the cluster reaches it"),
          key("user", "The database user"),
          key("password_file", "The password's file on the cluster"),
          key("driver_jar", "A JDBC driver on this machine, which is deployed too"));

  static final Mapping RANGER =
      mapping(
          key("hive", "Ranger's name for the Hive service"),
          key("hdfs", "Ranger's name for the HDFS service"));

  static final Mapping GRANT =
      mapping(
          key("users", VALUES, "The users who get access"),
          key("groups", VALUES, "The groups that get access"),
          key("tables", VALUES, "The tables. Default: all"),
          key("access", choice(SystemsParser.Access.class), "What they may do"));

  static final Mapping FOLDERS =
      mapping(key("owner", "The user who runs the loads"), key("group", "The folders' group"));

  static final Mapping FLUME_KERBEROS =
      mapping(key("principal", "The agent's principal"), key("keytab", "Its keytab file"));

  static final Mapping FLUME =
      mapping(
          key("tail", "The log file that the agent follows"),
          key("state", "The agent's own folder"),
          key("roll", "How often it closes a file"),
          key("kerberos", FLUME_KERBEROS, "How it logs in"));

  static final Mapping CRON =
      mapping(key("howdah", "The launcher's path"), key("lake", "The lake's folder"));

  static final Mapping LOCAL =
      mapping(
          key("model", "The model's path on the machine that loads"),
          key("cron", CRON, "Asks for a crontab"),
          key("flume", new Named(FLUME), "Flume agents, by log table"));

  static final Mapping ENVIRONMENT =
      mapping(
          key("platform", choice(Environment.Platform.class), "The cluster's distribution"),
          key("oozie", "Oozie's URL"),
          key("name_node", "The file system's URI"),
          key("resource_manager", "YARN's HOST:PORT"),
          key("hive", "HiveServer2's JDBC URL"),
          key("root", "The folder for the lake and the application"),
          key("notify", VALUES, "Who gets the email about a failed load"),
          key("queue", "The YARN queue of every action"),
          key("properties", new Named(VALUE), "Hadoop and Hive settings for every action"),
          key("retries", "How often a failed load is tried again at once"),
          key("kerberos", KERBEROS, "Adds the hive2 credential"),
          key("impala", "The JDBC URL of an Impala to refresh after each commit"),
          key("ranger", RANGER, "Ranger's services, for grants"),
          key("grants", new Items(GRANT), "Asks for Ranger policies"),
          key("folders", FOLDERS, "Asks for a script that creates the HDFS folders"),
          key("flume", new Named(FLUME), "Flume agents, by log table"),
          key("sources", new Named(SOURCE), "How the cluster reaches each source"));

  private EnvironmentKeys() {}
}
