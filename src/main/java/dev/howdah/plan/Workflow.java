package dev.howdah.plan;

import java.util.List;

/** A workflow, which starts at its first node. */
public record Workflow(WorkflowId id, List<Node> nodes) {}
