package dev.howdah.model;

/** A table's name in lower case, where the model uses it outside the table's own entry. */
public record TableReference(String name, Location at) {}
