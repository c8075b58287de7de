package dev.howdah.transfer.row;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.math.BigDecimal;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sqoop's values are those of Java's own types, so those are the reference. */
class SpellingTest {
  private static final Field DOUBLE = new Field("x", Types.DOUBLE, Kind.DOUBLE, FieldType.DOUBLE);
  private static final Field DATETIME =
      new Field("x", Types.TIMESTAMP, Kind.DATETIME, FieldType.LONG);
  private static final DateTimeFormatter SERVER =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss.SSSSSS");

  private final Random random = new Random(3);

  @Test
  void spellsDoublesAsJavaDoes() throws UnfitValue {
    for (int i = 0; i < 20_000; i++) {
      String text =
          BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(-2, 14))
              .toPlainString();

      assertThat(spelt(DOUBLE, text)).as(text).isEqualTo(Double.toString(Double.parseDouble(text)));
    }
  }

  @Test
  void readsWholeNumbersOfAnyLength() throws UnfitValue {
    for (int i = 0; i < 20_000; i++) {
      long number = random.nextLong() >> random.nextInt(64);

      assertThat(Numbers.toLong(DOUBLE, Numbers.text(number))).isEqualTo(number);
    }
  }

  @Test
  void spellsAndCountsTimesAsJavaDoes() throws UnfitValue {
    for (int i = 0; i < 50_000; i++) {
      LocalDateTime time =
          LocalDateTime.of(random.nextInt(1850, 2100), 1, 1, 0, 0)
              .plusMinutes(random.nextInt(525_600))
              .plus(random.nextInt(3) * random.nextInt(500), ChronoUnit.MILLIS);
      Timestamp reference = Timestamp.valueOf(time);
      byte[] value = Numbers.text(SERVER.format(time));
      if (reference.toLocalDateTime().equals(time)) {
        assertThat(spelt(DATETIME, SERVER.format(time))).isEqualTo(reference.toString());
        assertThat(Times.local().toLong(DATETIME, value))
            .as("%s", time)
            .isEqualTo(reference.getTime());
        assertThat(Times.parse(Times.local().fromMillis(reference.getTime(), Kind.DATETIME)))
            .isEqualTo(time);
      } else {
        assertThatIOException()
            .as("%s", time)
            .isThrownBy(() -> Times.local().toLong(DATETIME, value));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0000-00-00 00:00:00",
        "2024-05-00 00:00:00",
        "1582-10-10 12:00:00",
        "2024-01-01 00:00:00.000001",
        "2024-01-01 00:00:00 BC",
        "infinity"
      })
  void refusesToCountATimeThatWouldNotComeBack(String time) {
    assertThatIOException()
        .isThrownBy(() -> Times.local().toLong(DATETIME, Numbers.text(time)))
        .withMessageContaining(time);
  }

  private static String spelt(Field field, String value) throws UnfitValue {
    return new String(Spelling.of(field, Numbers.text(value)), UTF_8);
  }
}
