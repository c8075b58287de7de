package dev.howdah.bench;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.EnumUtils;

/** What the arguments of ./benchmark sqoop select. */
record SqoopCases(long rows, Set<Task> tasks, Set<Shape> shapes) {
  static final String USAGE =
      """
      Usage: ./benchmark sqoop [ROWS] [TASK...] [SHAPE...]
        ROWS   3000000 by default
        TASK   text, avro, parquet, export, small (100 rows), heap (ten times ROWS, in 256 MB);
               by default all but heap
        SHAPE  narrow, mixed, wide; by default all
      """;

  enum Task {
    TEXT,
    AVRO,
    PARQUET,
    EXPORT,
    SMALL,
    HEAP
  }

  /** Empty if a word is unknown. */
  static Optional<SqoopCases> parse(List<String> words) {
    long rows = 3_000_000;
    Set<Task> tasks = EnumSet.noneOf(Task.class);
    Set<Shape> shapes = EnumSet.noneOf(Shape.class);
    for (String word : words) {
      if (word.matches("[1-9][0-9]{1,8}")) {
        rows = Long.parseLong(word);
      } else if (EnumUtils.isValidEnumIgnoreCase(Task.class, word)) {
        tasks.add(EnumUtils.getEnumIgnoreCase(Task.class, word));
      } else if (EnumUtils.isValidEnumIgnoreCase(Shape.class, word)) {
        shapes.add(EnumUtils.getEnumIgnoreCase(Shape.class, word));
      } else {
        return Optional.empty();
      }
    }
    if (tasks.isEmpty()) {
      tasks = EnumSet.range(Task.TEXT, shapes.isEmpty() ? Task.SMALL : Task.EXPORT);
    }
    return Optional.of(
        new SqoopCases(rows, tasks, shapes.isEmpty() ? EnumSet.allOf(Shape.class) : shapes));
  }

  /** The tasks that run once for each shape. */
  List<Task> bulkTasks() {
    return tasks.stream().filter(EnumSet.range(Task.TEXT, Task.EXPORT)::contains).toList();
  }
}
