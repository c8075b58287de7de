package dev.howdah.model;

import java.math.BigDecimal;

/** How many rows one load may reject before it fails. */
public record RejectLimit(BigDecimal amount, Unit unit) {
  public static final RejectLimit NONE = new RejectLimit(BigDecimal.ZERO, Unit.ROWS);
  public static final RejectLimit FOR_LOGS = new RejectLimit(BigDecimal.ONE, Unit.PERCENT);

  public enum Unit {
    ROWS,
    PERCENT
  }

  public boolean allowsAny() {
    return amount.signum() > 0;
  }

  public String label() {
    return amount.toPlainString() + (unit == Unit.PERCENT ? "%" : "");
  }
}
