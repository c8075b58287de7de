package dev.howdah.sqoop;

import dev.howdah.testing.MariaDb;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.StringJoiner;

/** The zone of both JVMs: not the server's, and with daylight saving. */
final class TestZone {
  static final ZoneId ID = ZoneId.of("America/New_York");

  private TestZone() {}

  /** Lets a session name the zone, since a new server knows only offsets. */
  static void teach(MariaDb server) throws SQLException {
    ZoneRules rules = ID.getRules();
    StringJoiner transitions = new StringJoiner(", ");
    for (ZoneOffsetTransition next = rules.nextTransition(Instant.EPOCH);
        next.toEpochSecond() < Integer.MAX_VALUE;
        next = rules.nextTransition(next.getInstant())) {
      transitions.add("(1, %d, %d)".formatted(next.toEpochSecond(), next.isGap() ? 1 : 0));
    }
    new Database(server, "mysql")
        .execute(
            """
            REPLACE INTO time_zone VALUES (1, 'N');
            REPLACE INTO time_zone_name VALUES ('%s', 1);
            REPLACE INTO time_zone_transition_type
              VALUES (1, 0, -5 * 3600, 0, 'EST'), (1, 1, -4 * 3600, 1, 'EDT');
            REPLACE INTO time_zone_transition VALUES %s
            """
                .formatted(ID, transitions));
  }
}
