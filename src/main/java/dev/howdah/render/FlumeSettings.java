package dev.howdah.render;

import static java.util.stream.Collectors.joining;

import dev.howdah.model.FlumeAgent;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/**
 * The values of a Flume agent's configuration and of its start script, escaped for each.
 *
 * @param landing the URI of the table's folder, with a closing slash
 */
public record FlumeSettings(FlumeAgent agent, String state, String landing) {
  private static final String LOCAL = "file://";

  /** Flume would take the bytes of a compressed file for lines. */
  private static final String NOT_COMPRESSED = "(?!.*[.](gz|bz2|xz|zst|zip)$)";

  public String name() {
    return agent.table().name();
  }

  /** Taildir takes a folder as text, and the name after it as a regular expression. */
  public String files() {
    int name = agent.tail().lastIndexOf('/') + 1;
    String pattern =
        Stream.of(agent.tail().substring(name).split("\\*", -1))
            .map(part -> part.matches("[\\w.-]*") ? part.replace(".", "[.]") : Pattern.quote(part))
            .collect(joining(".*"));
    return value(
        agent.tail().substring(0, name)
            + (agent.tail().contains("*") ? NOT_COMPRESSED : "")
            + pattern);
  }

  public String stateFolder() {
    return value(state.replaceFirst("/+$", ""));
  }

  /** The sink reads %Y and the like as parts of a date. */
  public String sinkPath() {
    return value(landing.replace("%", "%%"));
  }

  public long rollSeconds() {
    return agent.roll().toSeconds();
  }

  public @Nullable String principal() {
    return agent.kerberos().map(kerberos -> value(kerberos.principal())).orElse(null);
  }

  public @Nullable String keytab() {
    return agent.kerberos().map(kerberos -> value(kerberos.keytab())).orElse(null);
  }

  public boolean landsLocally() {
    return landing.startsWith(LOCAL);
  }

  public String landingWord() {
    return Shell.word(landsLocally() ? landing.substring(LOCAL.length()) : landing);
  }

  /** A properties file has the escapes of a Java string. Flume then replaces ${...} in it. */
  private static String value(String text) {
    return StringEscapeUtils.escapeJava(text.replace("${", "$${"));
  }
}
