package dev.howdah.manual;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Types the tutorial and the operations page into one shell, in an empty folder. */
@Tag("full")
class TutorialIT {
  private static final String NEXT_BLOCK = "=== next block";

  @Test
  void everyBlockSucceedsAndPrintsWhatThePageShows() throws Exception {
    List<Page.Block> blocks = new ArrayList<>(new Page(Path.of("docs/tutorial.md")).blocks());
    blocks.addAll(new Page(Path.of("docs/operations.md")).blocks());
    String script =
        blocks.stream()
            .map(
                block ->
                    "echo '"
                        + NEXT_BLOCK
                        + "'\n"
                        + (block.language().equals("sh") ? block.text() : ""))
            .collect(joining());
    Shell shell = new Shell();
    String printed = shell.type(script);

    assertThat(printed).doesNotContain("\033");
    // What the block before the one at an index printed.
    String[] before = printed.split(NEXT_BLOCK, -1);
    for (int index = 0; index < blocks.size(); index++) {
      if (blocks.get(index).language().equals("text")) {
        assertThat(before[index].lines())
            .containsSubsequence(blocks.get(index).text().lines().toList());
      }
    }
    assertThat(shell.crontab).content().contains(shell.bin.resolve("howdah").toString(), " run ");
  }
}
