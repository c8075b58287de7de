package dev.howdah.transfer.db;

import dev.howdah.transfer.row.Field;
import dev.howdah.transfer.row.FieldType;
import dev.howdah.transfer.row.Kind;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.HexFormat;

/** SQL Server, through the user's driver. */
record SqlServer() implements Vendor {
  /** The driver's own type code. */
  private static final int DATETIMEOFFSET = -155;

  @Override
  public String quote(String name) {
    return '[' + name.replace("]", "]]") + ']';
  }

  @Override
  public String literal(Kind kind, byte[] value) {
    String text = Vendor.super.literal(Kind.TEXT, value);
    return switch (kind) {
      case TEXT -> "N" + text;
      case BINARY -> "0x" + HexFormat.of().formatHex(value);
      case TIME -> text;
      // A plain text would be read as a DATETIME, by the session's language and to 3 ms.
      case DATE, DATETIME, INSTANT -> "CAST(" + text.replace("Z", "") + " AS DATETIME2)";
      default -> Vendor.super.literal(kind, value);
    };
  }

  @Override
  public String nowQuery() {
    return "SELECT CURRENT_TIMESTAMP";
  }

  @Override
  public Field field(ResultSetMetaData columns, int index) throws SQLException {
    Field field = StandardTypes.field(columns, index);
    return field.sqlType() == DATETIMEOFFSET ? field.as(Kind.INSTANT, FieldType.LONG) : field;
  }
}
