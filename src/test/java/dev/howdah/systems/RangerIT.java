package dev.howdah.systems;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.sqoop.Shell;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Ranger's own validator accepts the generated policies, and its engine decides by them. */
@Tag("full")
class RangerIT {
  private static Shop shop;
  private static Path policies;
  private static String classPath;

  @BeforeAll
  static void generate() throws Exception {
    shop =
        new Shop()
            .prod(
                """
                ranger: {hive: lake_hive, hdfs: lake_hdfs}
                grants:
                  - {users: ann, tables: sales}
                  - {groups: analysts}
                  - {users: etl, access: load}
                """);
    policies = shop.generate("--env", "prod").resolve("ranger");
    classPath = shop.classPath("ranger");
  }

  @Test
  void inHiveReadersSelectFromTheirTablesAndNoMore() throws Exception {
    assertVerdicts(
        "hive",
        policies.resolve("lake_hive"),
        """
        allow ann _any shop
        allow ann select shop.sales
        allow ann select shop.sales.name
        deny ann select shop.staff.name
        deny ann select other.sales.name
        deny ann update shop.sales.name
        deny ann drop shop.sales
        deny ann create shop.mine
        deny bob _any shop
        deny bob select shop.sales.name
        allow cy:analysts select shop.sales.name
        allow cy:analysts select shop.staff.name
        deny cy:analysts select shop.howdah_log_staff.name
        deny cy:analysts select shop.sales_rejects.name
        deny cy:analysts _admin shop.sales.name
        allow etl create shop
        allow etl create shop.howdah_candidate
        allow etl update shop.sales.name
        deny etl select other.sales.name
        """);
  }

  @Test
  void inHdfsReadersReadTheirTablesRowsAndNoMore() throws Exception {
    assertVerdicts(
        "hdfs",
        policies.resolve("lake_hdfs"),
        """
        allow ann execute /data/shop/tables/sales/data
        allow ann read /data/shop/tables/sales/data/event_date=2027-03-01/000000_0
        allow ann read /data/shop/tables/sales/pending/rows/000000_0
        deny ann write /data/shop/tables/sales/data/000000_0
        deny ann read /data/shop/tables/staff/data/000000_0
        deny bob read /data/shop/tables/sales/data/000000_0
        allow cy:analysts read /data/shop/tables/staff/data/000000_0
        deny cy:analysts read /data/shop
        deny cy:analysts read /data/shop/tables/sales/rejects/000000_0
        deny cy:analysts read /data/shop/tables/sales/pending/rejects/000000_0
        deny cy:analysts read /data/shop/tables/sales/state/summary/000000_0
        deny cy:analysts read /data/shop/work/sales/raw/part-m-00000.avro
        deny cy:analysts read /data/shop/retired/sales-1/data/000000_0
        deny cy:analysts read /data/shop/app/job.properties
        deny cy:analysts read /user/etl/db.password
        allow etl write /data/shop/work/sales
        deny etl read /data/shop_2/tables
        """);
  }

  @Test
  void aTableWithoutReadersGetsAPolicyThatAllowsNobody() throws Exception {
    Path narrow =
        new Shop()
            .prod("ranger: {hive: lake}\ngrants: {users: ann, tables: sales}")
            .generate("--env", "prod")
            .resolve("ranger/lake");

    assertThat(narrow.resolve("howdah-shop-read-staff.json")).exists();
    assertVerdicts("hive", narrow, "allow ann select shop.sales\ndeny ann select shop.staff\n");
  }

  private static void assertVerdicts(String type, Path folder, String expected) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                classPath,
                Path.of("src/it/ranger/Verdicts.java").toAbsolutePath().toString(),
                type,
                folder.toString()));
    expected.lines().forEach(line -> command.add(line.split(" ", 2)[1]));

    assertThat(shop.shell(Map.of()).run(Shell.quoted(command)).succeeded().out())
        .isEqualTo(expected);
  }
}
