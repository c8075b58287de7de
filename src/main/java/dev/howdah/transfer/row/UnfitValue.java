package dev.howdah.transfer.row;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.transfer.TransferException;
import org.apache.commons.lang3.StringUtils;

/** A value that its type would change. */
public final class UnfitValue extends TransferException {
  private static final long serialVersionUID = 1L;

  private final String column;

  public UnfitValue(Field field, byte[] value) {
    this(field.label(), value, field.type().toString());
  }

  public UnfitValue(String column, byte[] value, String type) {
    super(
        "The column %s holds %s, which does not fit the type %s."
            .formatted(column, StringUtils.abbreviate(new String(value, UTF_8), 80), type));
    this.column = column;
  }

  public String column() {
    return column;
  }
}
