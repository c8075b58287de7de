package dev.howdah.history;

import dev.howdah.testing.Project;
import org.junit.jupiter.api.Test;

/** Plays random days, and compares the lake with the reference after every run. */
class RandomDaysIT {
  private static final long SEED = Long.getLong("howdah.seed", 1);
  private static final int DAYS = Integer.getInteger("howdah.days", 5);

  @Test
  void theLakeEqualsTheReferenceAfterEveryRun() throws Exception {
    RandomLake lake = new RandomLake(new Project("random_days"), SEED);
    for (int day = 1; day <= DAYS; day++) {
      lake.playDay();
      int runs = day % 5 == 4 ? 0 : day % 5 == 2 ? 2 : 1;
      for (int run = 0; run < runs; run++) {
        lake.project.run(lake.at(), "--exports").succeeded();
        lake.loadReference();
        lake.assertMatchesReference(lake.project::rows);
      }
    }
  }
}
