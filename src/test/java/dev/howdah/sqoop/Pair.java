package dev.howdah.sqoop;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** Stock Sqoop and ours, in {@link TestZone}, each with a fresh copy of one database. */
record Pair(Side stock, Side ours) {
  static Pair on(String sqlResource) throws IOException, InterruptedException, SQLException {
    String sql = IOUtils.toString(Pair.class.getResource(sqlResource), UTF_8);
    String zone = "-Duser.timezone=" + TestZone.ID;
    // These runs are all start-up, which the extra options halve.
    Sqoop stock =
        new Sqoop.Stock(zone, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dpoll.millis=50");
    return new Pair(side(stock, "stock", sql), side(new Sqoop.Ours(zone), "ours", sql));
  }

  List<Side> both() {
    return List.of(stock, ours);
  }

  private static Side side(Sqoop sqoop, String label, String sql)
      throws IOException, InterruptedException, SQLException {
    Database database = Database.empty("sqoop_" + label);
    database.execute(sql);
    return new Side(sqoop, database, label);
  }
}
