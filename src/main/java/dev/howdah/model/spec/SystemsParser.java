package dev.howdah.model.spec;

import dev.howdah.model.FlumeAgent;
import dev.howdah.model.Grants;
import dev.howdah.model.LocalMachine;
import dev.howdah.model.Problems;
import dev.howdah.model.Systems;
import dev.howdah.model.TableReference;
import dev.howdah.model.yaml.Fields;
import dev.howdah.model.yaml.Text;
import dev.howdah.model.yaml.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Reads the keys that ask for Ranger's, HDFS's, Flume's and cron's files. */
final class SystemsParser {
  private static final Duration DEFAULT_ROLL = Duration.ofMinutes(10);

  /** Ranger reads {USER} as any user, and its pages split names at commas. */
  private static final String PERSON = "[^{},*\\p{Cntrl}]+";

  /** What hdfs dfs -chown takes. */
  private static final String ACCOUNT = "\\w[\\w.@-]*";

  private static final String SERVICE = "\\w[\\w-]*";

  enum Access {
    READ,
    LOAD
  }

  private final Problems problems;

  SystemsParser(Problems problems) {
    this.problems = problems;
  }

  Systems environment(Fields environment) {
    return new Systems(
        grants(environment), environment.get("folders").map(this::folders), flume(environment));
  }

  LocalMachine local(Value local) {
    Fields fields = local.fields(EnvironmentKeys.LOCAL);
    return new LocalMachine(
        file(fields, "model", "/srv/car_sales/model.yaml"),
        fields.get("cron").map(this::cron),
        flume(fields));
  }

  private LocalMachine.Cron cron(Value cron) {
    Fields fields = cron.fields(EnvironmentKeys.CRON);
    return new LocalMachine.Cron(
        file(fields, "howdah", "/opt/howdah/bin/howdah"),
        fields.get("lake").flatMap(lake -> absolute(lake, ".*", "/srv/lake")));
  }

  private Systems.Folders folders(Value folders) {
    Fields fields = folders.fields(EnvironmentKeys.FOLDERS);
    return new Systems.Folders(
        EnvironmentParser.required(fields, "owner", ACCOUNT, "etl"),
        fields.get("group").flatMap(group -> EnvironmentParser.shaped(group, ACCOUNT, "hadoop")));
  }

  private Optional<Grants> grants(Fields environment) {
    Optional<Value> grants = environment.get("grants");
    if (grants.isEmpty()) {
      environment.refuse(List.of("ranger"), "has no use without 'grants'");
      return Optional.empty();
    }
    List<Grants.Reader> readers = new ArrayList<>();
    List<Grants.People> loaders = new ArrayList<>();
    for (Value grant : grants.get().items()) {
      int before = problems.count();
      Fields fields = grant.fields(EnvironmentKeys.GRANT);
      Grants.People people = new Grants.People(names(fields, "users"), names(fields, "groups"));
      if (people.users().isEmpty() && people.groups().isEmpty() && problems.count() == before) {
        problems.add(
            grant.at(), "the grant names nobody", "Add 'users: [ann]' or 'groups: [analysts]'.");
      }
      switch (fields.get("access").flatMap(key -> key.choice(Access.class)).orElse(Access.READ)) {
        case READ -> readers.add(new Grants.Reader(people, tables(fields)));
        case LOAD -> {
          fields.refuse(List.of("tables"), "cannot limit a load, which needs the whole lake");
          loaders.add(people);
        }
      }
    }
    return environment
        .require("ranger", "{hive: lake_hive, hdfs: lake_hadoop}")
        .map(ranger -> inServices(ranger, List.copyOf(readers), List.copyOf(loaders)));
  }

  private Grants inServices(
      Value ranger, List<Grants.Reader> readers, List<Grants.People> loaders) {
    Fields services = ranger.fields(EnvironmentKeys.RANGER);
    String hive = EnvironmentParser.required(services, "hive", SERVICE, "lake_hive");
    Optional<String> hdfs =
        services
            .get("hdfs")
            .flatMap(name -> EnvironmentParser.shaped(name, SERVICE, "lake_hadoop"));
    if (hdfs.filter(hive::equalsIgnoreCase).isPresent()) {
      problems.add(
          ranger.at(),
          "'" + hive + "' cannot be the service of both Hive and HDFS",
          "Give each the name that Ranger's Service Manager shows.");
    }
    return new Grants(hive, hdfs, readers, loaders);
  }

  private List<String> names(Fields grant, String key) {
    List<Text> names = grant.texts(key);
    for (Text name : names) {
      if (!name.value().matches(PERSON)) {
        problems.add(
            name.at(),
            "'" + name.value() + "' cannot name a user or a group",
            "List whole names, as in '" + key + ": [one, two]'.");
      }
    }
    return names.stream().map(Text::value).toList();
  }

  private List<TableReference> tables(Fields grant) {
    // Else a list that has lost its last table would open every table.
    grant
        .get("tables")
        .filter(tables -> tables.items().isEmpty())
        .ifPresent(
            tables ->
                problems.add(
                    tables.key().at(),
                    "'tables' names no table",
                    "Name some, or remove the key to grant every table."));
    return grant.texts("tables").stream().map(SystemsParser::reference).toList();
  }

  private List<FlumeAgent> flume(Fields owner) {
    return owner.entries("flume").stream().map(this::agent).toList();
  }

  private FlumeAgent agent(Value agent) {
    Fields fields = agent.fields(EnvironmentKeys.FLUME);
    String tail = "/var/log/httpd/access_log";
    return new FlumeAgent(
        reference(agent.key()),
        fields
            .require("tail", tail)
            .flatMap(
                path -> absolute(path, "[^*]*/[^/]+", tail + ", with * only in the file's name"))
            .orElse(tail),
        // Flume splits a channel's folders at commas.
        fields
            .get("state")
            .flatMap(path -> absolute(path, "[^,]*", "/var/lib/flume/clicks, without a comma")),
        fields
            .get("roll")
            .flatMap(
                roll ->
                    roll.parsed(
                        text -> Scalars.duration(text).filter(time -> !time.isZero()),
                        "Write a number above 0 and a unit, such as 30s, 10m or 1h."))
            .orElse(DEFAULT_ROLL),
        fields.get("kerberos").map(this::kerberos));
  }

  private FlumeAgent.Kerberos kerberos(Value kerberos) {
    Fields fields = kerberos.fields(EnvironmentKeys.FLUME_KERBEROS);
    return new FlumeAgent.Kerberos(
        EnvironmentParser.required(
            fields, "principal", EnvironmentParser.PRINCIPAL, "etl@EXAMPLE.COM"),
        file(fields, "keytab", "/etc/security/keytabs/etl.keytab"));
  }

  private static TableReference reference(Text table) {
    return new TableReference(table.value().toLowerCase(Locale.ROOT), table.at());
  }

  private static String file(Fields fields, String key, String example) {
    return fields
        .require(key, example)
        .flatMap(path -> absolute(path, ".*[^/]", example))
        .orElse(example);
  }

  /** A path of another machine, so nothing of this one completes it. */
  private static Optional<String> absolute(Value path, String shape, String example) {
    return path.parsed(
        text ->
            Optional.of(text).filter(any -> text.matches("/\\P{Cntrl}*") && text.matches(shape)),
        "Give the whole path, such as " + example + ".");
  }
}
