package dev.howdah.render;

import dev.howdah.render.NodeXml.Pair;
import java.util.List;

/**
 * A workflow as its template sees it.
 *
 * @param configuration the Hadoop settings of every launched action
 */
public record WorkflowXml(
    String name,
    List<Pair> parameters,
    boolean kerberos,
    List<Pair> configuration,
    List<NodeXml> nodes) {}
