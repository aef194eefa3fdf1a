package dev.varve.project.manifest;

import dev.varve.jinja.MacroDefinition;
import java.util.List;
import java.util.Map;

/**
 * A {@code macro}, {@code test} or {@code materialization} block, named as dbt names it: {@code test_unique},
 * {@code materialization_table_default}. {@link MacroIndex#dependenciesOf} knows what it calls.
 *
 * @param arguments as documented: each with {@code name}, {@code type} and {@code description}
 * @param config {@code meta} and {@code docs}
 */
public record Macro(
        Identity identity,
        MacroDefinition definition,
        Properties properties,
        List<Map<String, Object>> arguments,
        NodeConfig config)
        implements Resource {
    @Override
    public ResourceType type() {
        return ResourceType.MACRO;
    }

    /** The whole block, with its tags. */
    public String sql() {
        return definition.block().text();
    }
}
