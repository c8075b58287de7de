package dev.howdah.sqoop;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;

/** A paragraph of command-lines.txt, whose head explains the verbs. */
record Scenario(String title, List<Step> steps) {
  enum Verb {
    SQOOP,
    UNORDERED,
    PROMPTED,
    PRINTS,
    LISTS,
    FAILS,
    MISUSED,
    SAID,
    SQL,
    SH
  }

  record Step(Verb verb, String text) {
    static Step parse(String line) {
      String[] words = line.split(" +", 2);
      return new Step(Verb.valueOf(words[0].toUpperCase(Locale.ROOT)), words[1]);
    }
  }

  static List<Scenario> all() throws IOException {
    String file = IOUtils.toString(Scenario.class.getResource("command-lines.txt"), UTF_8);
    List<Scenario> scenarios = new ArrayList<>();
    for (String paragraph : file.replaceAll("\n +", " ").split("\n\n")) {
      List<String> lines = paragraph.lines().filter(line -> !line.startsWith("#")).toList();
      if (!lines.isEmpty()) {
        List<Step> steps = lines.stream().skip(1).map(Step::parse).toList();
        scenarios.add(new Scenario(StringUtils.substringAfter(lines.get(0), "= "), steps));
      }
    }
    return scenarios;
  }
}
