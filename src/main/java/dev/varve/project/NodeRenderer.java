package dev.varve.project;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.project.manifest.Dependencies;
import dev.varve.project.manifest.Macro;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Quoting;
import dev.varve.project.manifest.Ref;
import dev.varve.project.manifest.SourceRef;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Runs templates at parse time, with {@code execute} false. Several threads call it at once. The nodes that it is
 * given are drafts: their config and names are those known so far.
 */
public interface NodeRenderer {
    /**
     * What rendering a node called, each in order.
     *
     * @param configCalls the keyword arguments, or the one mapping, of each {@code config()} call, as plain values
     * @param macros ids of the macros that the node's own template called, directly or through dispatch
     */
    record Capture(
            List<Ref> refs,
            List<SourceRef> sources,
            List<List<String>> metrics,
            List<List<String>> functions,
            List<Map<String, Object>> configCalls,
            List<String> macros) {
        /** What was named, before it is resolved. */
        public Dependencies dependencies() {
            return new Dependencies(refs, sources, metrics, functions, List.of(), macros);
        }
    }

    /** The three parts of a relation's name, each with its {@code generate_*_name} macro. */
    enum NamePart {
        DATABASE,
        SCHEMA,
        ALIAS
    }

    /**
     * Renders a template in the node's context: its code, or one of its hooks. For a generic test the context holds
     * the rendered arguments as {@link DataTest#ARGUMENTS_NAME}.
     *
     * @param start where the text begins, for messages
     */
    Capture render(Node node, String template, SourcePosition start);

    /**
     * Calls a {@code generate_*_name} macro that the project or a package defines, as {@code macro(customName, node)}.
     * The loader applies the built-in rules itself where nothing overrides them.
     */
    @Nullable
    Object generateName(Macro macro, @Nullable String customName, Node node);

    /** A relation's name as SQL. Choices that {@code quoting} leaves open are the warehouse's. */
    String relationName(@Nullable String database, String schema, String identifier, Quoting quoting);
}
