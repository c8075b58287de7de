import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.ranger.authorization.hadoop.config.RangerPluginConfig;
import org.apache.ranger.authorization.utils.JsonUtils;
import org.apache.ranger.plugin.model.RangerPolicy;
import org.apache.ranger.plugin.model.RangerService;
import org.apache.ranger.plugin.model.RangerServiceDef;
import org.apache.ranger.plugin.model.validation.RangerPolicyValidator;
import org.apache.ranger.plugin.model.validation.RangerValidator;
import org.apache.ranger.plugin.policyengine.RangerAccessRequestImpl;
import org.apache.ranger.plugin.policyengine.RangerAccessResourceImpl;
import org.apache.ranger.plugin.policyengine.RangerPluginContext;
import org.apache.ranger.plugin.policyengine.RangerPolicyEngine;
import org.apache.ranger.plugin.policyengine.RangerPolicyEngineImpl;
import org.apache.ranger.plugin.policyengine.RangerPolicyEngineOptions;
import org.apache.ranger.plugin.store.EmbeddedServiceDefsUtil;
import org.apache.ranger.plugin.store.ServiceStore;
import org.apache.ranger.plugin.util.ServicePolicies;

/**
 * Gives a folder of policies to Ranger's validator and engine, and prints "allow" or "deny" before
 * each request. The arguments are hive or hdfs, the folder, and requests such as "ann:analysts
 * select db.table.column".
 */
public final class Verdicts {
  private Verdicts() {}

  public static void main(String[] args) throws Exception {
    RangerServiceDef type = EmbeddedServiceDefsUtil.instance().getEmbeddedServiceDef(args[0]);
    RangerPolicyEngine engine = engine(type, Path.of(args[1]));
    for (String request : List.of(args).subList(2, args.length)) {
      boolean allowed =
          engine
              .evaluatePolicies(request(type, request), RangerPolicy.POLICY_TYPE_ACCESS, null)
              .getIsAllowed();
      System.out.println((allowed ? "allow " : "deny ") + request);
    }
  }

  private static RangerPolicyEngine engine(RangerServiceDef type, Path folder) throws Exception {
    String service = folder.getFileName().toString();
    List<RangerPolicy> policies = new ArrayList<>();
    RangerPolicyValidator validator = new RangerPolicyValidator(store(type, service, policies));
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.sorted().toList()) {
        RangerPolicy policy = JsonUtils.jsonToObject(Files.readString(file), RangerPolicy.class);
        validator.validate(policy, RangerValidator.Action.CREATE, true);
        policy.setId(policies.size() + 1L);
        policies.add(policy);
      }
    }
    ServicePolicies all = new ServicePolicies();
    all.setServiceName(service);
    all.setServiceDef(type);
    all.setPolicies(policies);
    RangerPluginConfig config =
        new RangerPluginConfig(
            type.getName(), service, "test", null, null, new RangerPolicyEngineOptions());
    return new RangerPolicyEngineImpl(all, new RangerPluginContext(config), null);
  }

  /** What the validator asks of Ranger's database. */
  private static ServiceStore store(
      RangerServiceDef type, String name, List<RangerPolicy> policies) {
    RangerService service = new RangerService();
    service.setId(1L);
    service.setName(name);
    service.setType(type.getName());
    return (ServiceStore)
        Proxy.newProxyInstance(
            Verdicts.class.getClassLoader(),
            new Class<?>[] {ServiceStore.class},
            (proxy, method, arguments) ->
                switch (method.getName()) {
                  case "getServiceByName" -> name.equals(arguments[0]) ? service : null;
                  case "getServiceDefByName" -> type;
                  case "getPolicyId" ->
                      policies.stream()
                          .filter(policy -> policy.getName().equals(arguments[1]))
                          .map(RangerPolicy::getId)
                          .findFirst()
                          .orElse(null);
                  default -> null;
                });
  }

  private static RangerAccessRequestImpl request(RangerServiceDef type, String text) {
    String[] words = text.split(" ");
    List<String> who = List.of(words[0].split(":"));
    Map<String, Object> resource = new HashMap<>();
    if (type.getName().equals("hdfs")) {
      resource.put("path", words[2]);
    } else {
      String[] parts = words[2].split("\\.");
      for (int level = 0; level < parts.length; level++) {
        resource.put(List.of("database", "table", "column").get(level), parts[level]);
      }
    }
    return new RangerAccessRequestImpl(
        new RangerAccessResourceImpl(resource),
        words[1],
        who.get(0),
        Set.copyOf(who.subList(1, who.size())),
        null);
  }
}
