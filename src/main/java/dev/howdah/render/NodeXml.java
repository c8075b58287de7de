package dev.howdah.render;

import java.util.List;
import java.util.Locale;

/** A workflow's nodes as the template sees them. Each kind is drawn by the macro of its name. */
public sealed interface NodeXml {
  default String macro() {
    return getClass().getSimpleName().toLowerCase(Locale.ROOT);
  }

  record Action(String name, NodeXml work, String ok, String error) implements NodeXml {}

  record Decision(String name, List<Pair> cases, String otherwise) implements NodeXml {}

  record Fork(String name, List<String> branches) implements NodeXml {}

  record Join(String name, String to) implements NodeXml {}

  record Kill(String name, String message) implements NodeXml {}

  record Hive(String script, List<String> params) implements NodeXml {}

  record Impala(String script) implements NodeXml {}

  record Pig(String script, String output, List<Pair> settings) implements NodeXml {}

  record Sqoop(List<String> args, List<String> files, String output) implements NodeXml {}

  record Fs(List<String> deletes, List<String> mkdirs, List<Pair> moves, List<String> touches)
      implements NodeXml {}

  record Call(String folder, List<Pair> configuration) implements NodeXml {}

  record Email(String subject, String body, String attachments) implements NodeXml {}

  record Pair(String first, String second) {}
}
