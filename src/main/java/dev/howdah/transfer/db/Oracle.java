package dev.howdah.transfer.db;

import dev.howdah.transfer.row.Field;
import dev.howdah.transfer.row.FieldType;
import dev.howdah.transfer.row.Kind;
import java.sql.Connection;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.HexFormat;
import java.util.List;

/** Oracle, through the user's driver. */
record Oracle() implements Vendor {
  // The driver's own type codes.
  private static final int BINARY_FLOAT = 100;
  private static final int BINARY_DOUBLE = 101;
  private static final int TIMESTAMP_WITH_ZONE = -101;
  private static final int TIMESTAMP_WITH_LOCAL_ZONE = -102;

  @Override
  public String literal(Kind kind, byte[] value) {
    return kind == Kind.BINARY
        ? "HEXTORAW('" + HexFormat.of().formatHex(value) + "')"
        : Vendor.super.literal(kind, value);
  }

  @Override
  public String nowQuery() {
    return "SELECT SYSDATE FROM DUAL";
  }

  /** Sqoop lists the users, since each has a schema. */
  @Override
  public List<String> databases(Connection connection) throws SQLException {
    return Catalog.names(connection.getMetaData().getSchemas(), "TABLE_SCHEM");
  }

  @Override
  public Field field(ResultSetMetaData columns, int index) throws SQLException {
    Field field = StandardTypes.field(columns, index);
    return switch (field.sqlType()) {
      case BINARY_FLOAT -> StandardTypes.typed(field, FieldType.FLOAT);
      case BINARY_DOUBLE -> StandardTypes.typed(field, FieldType.DOUBLE);
      case TIMESTAMP_WITH_ZONE, TIMESTAMP_WITH_LOCAL_ZONE -> field.as(Kind.INSTANT, FieldType.LONG);
      // Oracle's DATE has a time of day.
      case Types.DATE -> field.as(Kind.DATETIME, FieldType.LONG);
      default -> field;
    };
  }
}
