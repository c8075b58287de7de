package dev.howdah.model.yaml;

import dev.howdah.model.Location;

/** A value as the user typed it, with its place. */
public record Text(String value, Location at) {}
