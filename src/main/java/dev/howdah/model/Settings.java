package dev.howdah.model;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;

/**
 * What a model says besides its tables.
 *
 * @param folder where relative paths start
 * @param zone the zone of the business day
 */
public record Settings(
    String name,
    String database,
    Path folder,
    ZoneId zone,
    Schedule schedule,
    List<Source> sources,
    List<Environment> environments,
    Optional<LocalMachine> local) {}
