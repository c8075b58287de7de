package dev.howdah.model;

/** What the source disregards when it compares two texts. */
public record TextMatch(boolean ignoresCase, boolean ignoresTrailingSpaces) {
  public static final TextMatch EXACT = new TextMatch(false, false);
}
