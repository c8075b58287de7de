package dev.howdah.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.hadoop.security.authentication.client.AuthenticatedURL;
import org.apache.hadoop.security.authentication.client.AuthenticationException;
import org.apache.oozie.client.WorkflowAction;

/**
 * The end of what an action's launcher and its failed jobs logged. It comes from YARN's web pages,
 * which need no client settings and lead to the log wherever it has moved.
 */
final class ContainerLog {
  private static final Pattern YARN_ID = Pattern.compile("(application|job)_\\d+_\\d+");
  private static final Pattern REFRESH =
      Pattern.compile("http-equiv=\"refresh\" content=\"\\d+; *url=([^\"]+)\"");
  private static final Pattern TEXT = Pattern.compile("(?s)<pre>(.*)</pre>");
  private static final int TAIL_BYTES = 200_000;
  private static final Duration ANSWER_LIMIT = Duration.ofSeconds(10);
  private static final int LOOKS = 8;

  private final URI resourceManager;
  private final String launcher;
  private final List<String> jobs;

  private ContainerLog(WorkflowAction action) {
    this.resourceManager = URI.create(action.getConsoleUrl());
    this.launcher = action.getExternalId();
    this.jobs =
        YARN_ID
            .matcher(String.valueOf(action.getExternalChildIDs()))
            .results()
            .map(MatchResult::group)
            .toList();
  }

  /** Empty for an action that Oozie ran by itself, or could not launch. */
  static Optional<ContainerLog> of(WorkflowAction action) {
    return YARN_ID.matcher(String.valueOf(action.getExternalId())).matches()
            && String.valueOf(action.getConsoleUrl()).matches("https?://\\S+")
        ? Optional.of(new ContainerLog(action))
        : Optional.empty();
  }

  /** The command that prints the launcher's whole log. */
  String command() {
    return "yarn logs -applicationId " + applicationId(launcher);
  }

  String text() throws IOException, InterruptedException {
    StringJoiner text = new StringJoiner("\n");
    for (String job : jobs) {
      Optional<JsonNode> failed = failedApplication(job);
      if (failed.isPresent()) {
        text.add(file(masterLogs(failed.get()), "syslog"));
      }
    }
    String logs = masterLogs(application(launcher));
    // Before Oozie 5 the launcher is a map task, which has the container after its master's.
    String container = launcher.startsWith("job_") ? logs.replace("_000001/", "_000002/") : logs;
    return text.add(file(container, "stdout")).add(file(container, "stderr")).toString();
  }

  private Optional<JsonNode> failedApplication(String job) throws IOException {
    try {
      return Optional.of(application(job))
          .filter(application -> application.path("finalStatus").asText().equals("FAILED"));
    } catch (FileNotFoundException e) {
      // Pig also reports the id of a job that it could not submit.
      return Optional.empty();
    }
  }

  private JsonNode application(String id) throws IOException {
    return new ObjectMapper()
        .readTree(get(resourceManager.resolve("/ws/v1/cluster/apps/" + applicationId(id))))
        .path("app");
  }

  private static String applicationId(String id) {
    return id.replace("job_", "application_");
  }

  private static String masterLogs(JsonNode application) throws IOException {
    String address = application.path("amContainerLogs").asText();
    if (address.isEmpty()) {
      throw new IOException("YARN started no container");
    }
    return address;
  }

  /** A log is briefly nowhere, while it moves from its node to the history server. */
  private static String file(String container, String name)
      throws IOException, InterruptedException {
    String tail = "/" + name + "/?start=-" + TAIL_BYTES;
    for (int look = 0; look < LOOKS; look++) {
      String page = get(URI.create(container + tail));
      Matcher moved = REFRESH.matcher(page);
      if (moved.find()) {
        page = get(URI.create(moved.group(1).replaceFirst("\\?.*", "") + tail));
      }
      Matcher text = TEXT.matcher(page);
      if (text.find()) {
        return StringEscapeUtils.unescapeHtml4(text.group(1));
      }
      Thread.sleep(500);
    }
    throw new IOException("YARN does not show the log");
  }

  private static String get(URI page) throws IOException {
    int limit = (int) ANSWER_LIMIT.toMillis();
    try {
      HttpURLConnection connection =
          new AuthenticatedURL(
                  null,
                  opened -> {
                    opened.setConnectTimeout(limit);
                    opened.setReadTimeout(limit);
                    return opened;
                  })
              .openConnection(page.toURL(), new AuthenticatedURL.Token());
      connection.setRequestProperty("Accept", "application/json, text/html");
      try (InputStream body = connection.getInputStream()) {
        return new String(body.readAllBytes(), UTF_8);
      }
    } catch (AuthenticationException e) {
      throw new IOException(e.getMessage(), e);
    }
  }
}
