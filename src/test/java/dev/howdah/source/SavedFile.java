package dev.howdah.source;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.text.NumberFormat;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/** Random rows, and the many ways in which they might be saved. */
record SavedFile(List<Item> items) {
  record Item(String name, BigDecimal amount, LocalDateTime seen) {}

  private static final List<String> PIECES =
      List.of("a", "é", "漢", " ", ",", ";", "|", "\t", "\"", "\n", "7");

  static SavedFile random(Random random) {
    List<Item> items = new ArrayList<>();
    // A day past the 12th settles the order of day and month.
    items.add(new Item("first", new BigDecimal("1234.50"), LocalDateTime.of(2026, 3, 25, 10, 0)));
    for (int count = random.nextInt(8); count > 0; count--) {
      items.add(
          new Item(
              "x"
                  + Stream.generate(() -> pick(random, PIECES))
                      .limit(random.nextInt(6))
                      .collect(joining()),
              BigDecimal.valueOf(random.nextInt() >> random.nextInt(31), 2),
              LocalDateTime.of(1990, 1, 1, 0, 0).plusSeconds(random.nextInt(Integer.MAX_VALUE))));
    }
    return new SavedFile(items);
  }

  List<List<String>> canonicalRows() {
    return items.stream()
        .map(
            item ->
                List.of(
                    item.name(),
                    item.amount().toPlainString(),
                    format(item.seen(), "uuuu-MM-dd HH:mm:ss")))
        .toList();
  }

  String clean() {
    return "item_name,amount,seen\n"
        + canonicalRows().stream()
            .map(row -> CSVFormat.DEFAULT.format(row.toArray()) + "\n")
            .collect(joining());
  }

  String messy(Random random) {
    String delimiter = pick(random, List.of(",", ";", "\t", "|"));
    CSVFormat csv =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(delimiter)
            .setQuoteMode(pick(random, List.of(QuoteMode.ALL, QuoteMode.MINIMAL)))
            .get();
    String newline = pick(random, List.of("\n", "\r\n", "\r"));
    String end = delimiter.repeat(random.nextInt(3)) + newline;
    String pad = " ".repeat(random.nextInt(2));
    NumberFormat numbers =
        NumberFormat.getInstance(
            pick(
                random,
                List.of(Locale.US, Locale.GERMANY, Locale.FRANCE, Locale.forLanguageTag("de-CH"))));
    numbers.setMinimumFractionDigits(2);
    String times =
        pick(
            random,
            List.of(
                "uuuu-MM-dd'T'HH:mm:ss",
                "dd.MM.uuuu HH:mm:ss",
                "M/d/uuuu h:mm:ss a",
                "d MMM uuuu H:mm:ss",
                "MMMM d, uuuu, HH:mm:ss"));

    StringBuilder text = new StringBuilder(pick(random, List.of("", "\ufeff")));
    text.append(pick(random, List.of("", "", "sep=" + delimiter + newline)));
    text.append(
        pick(
            random, List.of("", newline, "Items" + end, "Items, all regions" + newline + newline)));
    text.append(
            csv.format(
                pick(random, List.of("item_name", "Item Name", " ITEM_NAME ")), "Amount", "seen"))
        .append(end);
    text.append(pick(random, List.of("", "", csv.format("", "EUR", "(local)") + end)));
    for (Item item : items) {
      text.append(
              csv.format(
                  item.name(),
                  pad + numbers.format(item.amount()) + pad,
                  pad + format(item.seen(), times)))
          .append(end);
      text.append(pick(random, List.of("", "", newline, delimiter + delimiter + end)));
    }
    BigDecimal total = items.stream().map(Item::amount).reduce(BigDecimal.ZERO, BigDecimal::add);
    text.append(pick(random, List.of("", csv.format("Total", numbers.format(total), "") + end)));
    text.append(pick(random, List.of("", "", "Source: the shop" + end)));
    return text.toString();
  }

  /** Any of those that a byte-order mark can announce, if the text has one. */
  static Charset encoding(String text, Random random) {
    return text.startsWith("\ufeff") ? pick(random, List.of(UTF_8, UTF_16LE, UTF_16BE)) : UTF_8;
  }

  private static String format(LocalDateTime time, String pattern) {
    return DateTimeFormatter.ofPattern(pattern, Locale.US).format(time);
  }

  private static <T> T pick(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
