package dev.howdah.lint;

import java.util.List;

/** A well-formed XML file. */
record Document(String text, Element root, List<Integer> commentLines) {}
