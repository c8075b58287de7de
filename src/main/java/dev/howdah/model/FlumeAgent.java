package dev.howdah.model;

import java.time.Duration;
import java.util.Optional;

/**
 * An agent that follows a log and lands its lines in a log table's folder. Its paths are those of
 * the machine that writes the log.
 *
 * @param tail the log, whose name may hold a *
 * @param state the folder for the agent's channel and its place in the log
 * @param roll how long a landed file stays open, and so hidden from loads
 */
public record FlumeAgent(
    TableReference table,
    String tail,
    Optional<String> state,
    Duration roll,
    Optional<Kerberos> kerberos) {

  public record Kerberos(String principal, String keytab) {}
}
