package dev.howdah.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Project;
import dev.howdah.testing.Sample;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ReportIT {
  private static final String MARKUP = "<script>alert(1)</script>";

  @Test
  void thePageShowsStateLineageAndErrorsWithUsersTextAsText() throws Exception {
    Project shop =
        new Project("reported")
            .sql(
                """
                CREATE TABLE product (id INT PRIMARY KEY, "<b>name</b>" VARCHAR);
                CREATE TABLE sale (id INT PRIMARY KEY, product_id INT, sold TIMESTAMP);
                CREATE TABLE tag (code VARCHAR PRIMARY KEY, uses INT);
                INSERT INTO product VALUES (1, 'kettle');
                INSERT INTO sale VALUES (1, 1, '2026-03-01 10:00:00'), (2, 8, '2026-03-02 10:00:00'), (3, 9, '2026-03-02 11:00:00');
                INSERT INTO tag VALUES ('%s', NULL)"""
                    .formatted(MARKUP))
            .tables(
                """
                product: {kind: scd2, from: db.product}
                tag: {kind: scd1, from: db.tag, checks: {not_null: uses}}
                sale:
                  kind: fact
                  from: db.sale
                  changed_at: sold
                  event_time: sold
                  lookups: {product_key: {dimension: product, by: product_id}}
                  derive: {note: {type: string, sql: "'%s'"}}
                """
                    .formatted(MARKUP));
    shop.run("2026-03-03T00:00Z").failureOf("tag");
    Path page = shop.folder().resolve("out/report.html");
    shop.command("report", "--out", page.toString()).succeeded();
    String html = Files.readString(page);
    String escaped = "&lt;script&gt;alert(1)&lt;/script&gt;";

    assertThat(html)
        .contains(
            "sale needs product",
            "product_key: 2<",
            "2026-03-02 11:00:00",
            "fact, 3 rows",
            "1 of 3 failed")
        .contains(
            "looked up: product.product_key by product_id, as of sold",
            "read: &lt;b&gt;name&lt;/b&gt;")
        .contains("derived: &#39;" + escaped)
        .containsPattern("<p class=\"error\">tag: .*" + Pattern.quote(escaped))
        .doesNotContain("<script", "<b>", "http:", "https:", "jdbc:");
  }

  @Test
  void noOtherFileIsReplaced() throws Exception {
    Project shop = Sample.copy(new Project("unreported"));
    assertThat(shop.command("report", "--out", shop.model().toString()).status()).isEqualTo(2);
    assertThat(shop.model()).hasSameBinaryContentAs(Sample.MODEL);
  }
}
