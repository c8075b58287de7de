package dev.howdah.render;

import dev.howdah.model.Environment;
import dev.howdah.model.FlumeAgent;
import dev.howdah.model.LocalMachine;
import dev.howdah.model.Model;
import dev.howdah.model.Names;
import dev.howdah.model.Origin;
import dev.howdah.model.Settings;
import dev.howdah.model.Systems;
import dev.howdah.model.Table;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/** The files for the systems around a lake. They are no part of the Oozie application. */
public final class SystemFiles {
  private static final String CLUSTER = "systems/";
  private static final String LOCAL = "systems/local/";

  private final Model model;
  private final SortedMap<String, String> files = new TreeMap<>();

  private SystemFiles(Model model) {
    this.model = model;
  }

  /** Those that the environment and the model's local machine ask for, by their paths. */
  public static SortedMap<String, String> of(Model model, Environment environment) {
    SystemFiles systems = new SystemFiles(model);
    systems.addCluster(environment);
    model.settings().local().ifPresent(systems::addLocal);
    return Collections.unmodifiableSortedMap(systems.files);
  }

  private void addCluster(Environment environment) {
    Systems systems = environment.systems();
    systems
        .grants()
        .map(grants -> new RangerPolicies(model, environment, grants).files())
        .ifPresent(all -> all.forEach((path, json) -> files.put(CLUSTER + "ranger/" + path, json)));
    systems
        .folders()
        .map(folders -> new HdfsSetup(model, environment, folders))
        .ifPresent(setup -> render(CLUSTER + "hdfs-setup.sh", "hdfs-setup.sh", "setup", setup));
    for (FlumeAgent agent : systems.flume()) {
      addAgent(CLUSTER, agent, Names.clean(environment.name()), log(agent).folderIn(environment));
    }
  }

  private void addLocal(LocalMachine machine) {
    Settings settings = model.settings();
    machine
        .cron()
        .map(cron -> new Crontab(settings, machine, cron))
        .ifPresent(crontab -> render(LOCAL + "crontab", "crontab", "cron", crontab));
    for (FlumeAgent agent : machine.flume()) {
      addAgent(LOCAL, agent, "local", machine.landing(log(agent)));
    }
  }

  private void addAgent(String folder, FlumeAgent agent, String site, String landing) {
    String table = agent.table().name();
    // Agents that shared their state would each take some of the other's lines.
    String state =
        agent
            .state()
            .orElse(String.join("/", "/var/lib/flume", model.settings().name(), site, table));
    FlumeSettings flume = new FlumeSettings(agent, state, landing.replaceFirst("/*$", "/"));
    render(folder + "flume/" + table + ".conf", "flume.conf", "flume", flume);
    render(folder + "flume/" + table + ".sh", "flume.sh", "flume", flume);
  }

  private Origin.Log log(FlumeAgent agent) {
    return model.table(agent.table().name()).flatMap(Table::log).orElseThrow();
  }

  private void render(String path, String template, String name, Object subject) {
    files.put(path, Templates.render("systems/" + template, name, subject));
  }
}
