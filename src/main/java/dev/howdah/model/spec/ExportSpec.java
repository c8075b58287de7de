package dev.howdah.model.spec;

import dev.howdah.model.RelationName;
import dev.howdah.model.Source;
import dev.howdah.model.TableInput;
import dev.howdah.model.yaml.Text;
import java.util.List;

/**
 * An export as the model states it.
 *
 * @param columns empty for all of the table's
 */
public record ExportSpec(
    String table,
    Source source,
    RelationName target,
    List<Text> columns,
    List<Text> key,
    boolean allowMassDelete,
    List<TableInput> modelInputs) {}
