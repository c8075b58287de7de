package dev.howdah.model;

/** A table or view of a source that a lake table names in its from, query or where. */
public record TableInput(String table, Source source, RelationName relation) {}
