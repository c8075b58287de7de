package dev.howdah.transfer;

/** A command line that cannot run, whatever the data. */
public final class BadArguments extends TransferException {
  private static final long serialVersionUID = 1L;

  public BadArguments(String sentence) {
    super(sentence);
  }
}
