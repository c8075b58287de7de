package dev.howdah.transfer;

import java.io.IOException;

/** A failure told in plain words. It has no cause, since a driver's may quote a password. */
public class TransferException extends IOException {
  private static final long serialVersionUID = 1L;

  public TransferException(String sentence) {
    super(sentence);
  }
}
