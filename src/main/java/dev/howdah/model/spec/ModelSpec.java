package dev.howdah.model.spec;

import dev.howdah.model.Settings;
import java.util.List;

/**
 * A model as its file states it.
 *
 * @param tables those that could be read, each after the tables that it needs
 */
public record ModelSpec(Settings settings, List<TableSpec> tables, List<ExportSpec> exports) {}
