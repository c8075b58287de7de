package dev.howdah.report;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.core.RecursiveGraphLayoutEngine;
import org.eclipse.elk.core.options.CoreOptions;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/**
 * The tables and exports as boxes, and what each needs as arrows, placed by the Eclipse Layout
 * Kernel.
 */
public record Pipeline(int width, int height, List<Placed> boxes, List<Arrow> arrows) {
  /** The style sheet's monospaced font has this width, so no text need be measured. */
  private static final double LETTER = 7.9;

  private static final int MOST_LETTERS = 34;
  private static final int BOX_HEIGHT = 62;

  /**
   * A table or an export.
   *
   * @param id the table's name, or the export's
   * @param table the table whose section it links to
   * @param lines a title and two details
   */
  public record Box(String id, String table, String style, List<String> lines, List<String> needs) {
    public List<String> shownLines() {
      return lines.stream()
          .map(line -> StringUtils.abbreviate(StringUtils.normalizeSpace(line), MOST_LETTERS))
          .toList();
    }
  }

  public record Placed(Box box, int x, int y, int width, int height) {}

  /** The points are as an SVG polyline takes them. */
  public record Arrow(String from, String to, String points) {}

  /** Each box must come after those that it needs. */
  static Pipeline of(List<Box> boxes) {
    ElkNode graph = ElkGraphUtil.createGraph();
    graph.setProperty(CoreOptions.ALGORITHM, LayeredOptions.ALGORITHM_ID);
    graph.setProperty(CoreOptions.DIRECTION, Direction.RIGHT);
    graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 48.0);
    graph.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, 18.0);
    Map<String, ElkNode> nodes = new HashMap<>();
    for (Box box : boxes) {
      ElkNode node = ElkGraphUtil.createNode(graph);
      node.setIdentifier(box.id());
      node.setDimensions(
          26 + LETTER * box.shownLines().stream().mapToInt(String::length).max().orElse(0),
          BOX_HEIGHT);
      nodes.put(box.id(), node);
      // From one port, a table's arrows share a trunk.
      ElkGraphUtil.createPort(node);
      for (String need : box.needs()) {
        ElkGraphUtil.createSimpleEdge(
            Objects.requireNonNull(nodes.get(need)).getPorts().get(0), node);
      }
    }
    new RecursiveGraphLayoutEngine().layout(graph, new NullElkProgressMonitor());
    return new Pipeline(
        (int) graph.getWidth() + 1,
        (int) graph.getHeight() + 1,
        boxes.stream()
            .map(box -> placed(box, Objects.requireNonNull(nodes.get(box.id()))))
            .toList(),
        graph.getContainedEdges().stream().map(Pipeline::arrow).toList());
  }

  public List<Arrow> arrowsOf(Box box) {
    return arrows.stream()
        .filter(arrow -> arrow.from().equals(box.id()) || arrow.to().equals(box.id()))
        .toList();
  }

  private static Placed placed(Box box, ElkNode node) {
    return new Placed(
        box, (int) node.getX(), (int) node.getY(), (int) node.getWidth(), (int) node.getHeight());
  }

  private static Arrow arrow(ElkEdge edge) {
    ElkEdgeSection route = edge.getSections().get(0);
    StringJoiner points = new StringJoiner(" ").add(point(route.getStartX(), route.getStartY()));
    route.getBendPoints().forEach(bend -> points.add(point(bend.getX(), bend.getY())));
    points.add(point(route.getEndX(), route.getEndY()));
    return new Arrow(
        ElkGraphUtil.getSourceNode(edge).getIdentifier(),
        ElkGraphUtil.getTargetNode(edge).getIdentifier(),
        points.toString());
  }

  private static String point(double x, double y) {
    return (int) x + "," + (int) y;
  }
}
