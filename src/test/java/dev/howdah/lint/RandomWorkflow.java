package dev.howdah.lint;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A well-nested workflow in which up to two names are then replaced by others. */
final class RandomWorkflow {
  private static final Pattern NODE_NAME = Pattern.compile("(?<=(?:to|start|name)=')\\w+");

  private final Random random;
  private final StringBuilder nodes = new StringBuilder();
  private int count;

  private RandomWorkflow(Random random) {
    this.random = random;
  }

  static String of(Random random) {
    RandomWorkflow workflow = new RandomWorkflow(random);
    String first = workflow.block(3, "end");
    String body =
        "<start to='%s'/>\n%s<kill name='fail'><message>m</message></kill>\n<end name='end'/>"
            .formatted(first, workflow.nodes);
    for (int changes = random.nextInt(3); changes > 0; changes--) {
      body = workflow.rewire(body);
    }
    return "<workflow-app xmlns='uri:oozie:workflow:0.5' name='w'>\n" + body + "</workflow-app>";
  }

  /** Adds nodes that lead to next, and returns the first of them. */
  private String block(int depth, String next) {
    String name = "n" + count++;
    String node =
        switch (depth == 0 ? 0 : random.nextInt(6)) {
          case 0 -> action(name, next, random.nextBoolean() ? "fail" : next);
          case 1 -> action(name, block(depth - 1, next), block(depth - 1, next));
          case 2 -> action(name, block(depth - 1, block(depth - 1, next)), "fail");
          case 3 ->
              "<decision name='%s'><switch><case to='%s'>x</case><default to='%s'/></switch></decision>"
                  .formatted(name, block(depth - 1, next), block(depth - 1, next));
          default ->
              "<fork name='%s'><path start='%s'/><path start='%s'/></fork>\n<join name='%s' to='%s'/>"
                  .formatted(
                      name,
                      block(depth - 1, name + "j"),
                      block(depth - 1, name + "j"),
                      name + "j",
                      next);
        };
    nodes.append(node).append('\n');
    return name;
  }

  private static String action(String name, String ok, String error) {
    return "<action name='%s'><fs/><ok to='%s'/><error to='%s'/></action>"
        .formatted(name, ok, error);
  }

  private String rewire(String body) {
    List<MatchResult> names = NODE_NAME.matcher(body).results().toList();
    List<String> choices = new ArrayList<>(names.stream().map(MatchResult::group).toList());
    choices.addAll(List.of("1st", "other"));
    MatchResult replaced = names.get(random.nextInt(names.size()));
    return body.substring(0, replaced.start())
        + choices.get(random.nextInt(choices.size()))
        + body.substring(replaced.end());
  }
}
