package dev.varve.engine.task;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.engine.invocation.Events;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.Node;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.WarehouseErrorCode;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Keeps apart the names that differ in the project, but that the warehouse would cut or fold into one. */
final class RelationNames {
    /** Room for the underscores that PostgreSQL puts in front until a name is free. */
    private static final int MARGIN = 16;

    private final Dialect dialect;
    private final Map<String, Object> turns = new ConcurrentHashMap<>();

    RelationNames(Dialect dialect) {
        this.dialect = dialect;
    }

    /** Fails on two schemas that are cut alike, and on a selected node whose relation is another's too. */
    void check(Manifest manifest, Set<String> selected, Events events) {
        Map<String, String> schemas = new HashMap<>();
        Set<String> warned = new HashSet<>();
        Map<List<Object>, Node> builders = new HashMap<>();
        for (Node node : manifest.all(Node.class)) {
            String rendered = node.relationName();
            if (rendered == null) {
                continue;
            }
            boolean isSelected = selected.contains(node.uniqueId());
            String schema = part(node.schema(), rendered);
            String written = schemas.merge(schema, node.schema(), (a, b) -> a.equalsIgnoreCase(b) ? a : clash(a, node));
            if (isSelected && schema.length() < written.length() && warned.add(schema)) {
                events.warnOnly(
                        WarehouseErrorCode.IDENTIFIER_TOO_LONG.name(),
                        "The warehouse cuts the schema '" + written + "' to '" + schema + "'.");
            }
            // An alias that would be cut is refused by its own node, and harms no other.
            boolean fits = node.alias().getBytes(StandardCharsets.UTF_8).length <= dialect.maxIdentifierBytes();
            Node other = fits ? builders.put(key(node, rendered), node) : null;
            if (other != null && (isSelected || selected.contains(other.uniqueId()))) {
                throw ProjectErrorCode.DUPLICATE_RELATION.error(
                        node.position(),
                        "To the warehouse, " + other.relationName() + " of " + other.uniqueId() + " and " + rendered
                                + " of " + node.uniqueId() + " are one relation",
                        "Give one of them another alias or schema.");
            }
        }
    }

    private String clash(String schema, Node node) {
        throw Diagnostic.of(
                        WarehouseErrorCode.IDENTIFIER_TOO_LONG,
                        "The schemas '" + schema + "' and '" + node.schema() + "' are alike in their first "
                                + dialect.maxIdentifierBytes() + " bytes, which is all that the warehouse keeps.")
                .at(node.position())
                .withHint("Choose a shorter schema, in the node's config or in the target.")
                .toException();
    }

    private List<Object> key(Node node, String rendered) {
        return List.of(
                part(Objects.toString(node.database(), ""), rendered),
                part(node.schema(), rendered),
                part(node.alias(), rendered));
    }

    private String part(String name, String rendered) {
        return dialect.identifierKey(name, rendered.contains(dialect.quote(name)));
    }

    /**
     * Does a node's work, but not beside a node whose long name starts alike. PostgreSQL names a table's array type
     * after the start of the table's name, so two transactions would choose the same one.
     */
    <T> T inTurn(Node node, Supplier<T> work) {
        byte[] name = node.alias().getBytes(StandardCharsets.UTF_8);
        int kept = dialect.maxIdentifierBytes() - MARGIN;
        if (name.length <= kept + MARGIN / 2 || node.relationName() == null) {
            return work.get();
        }
        String start = node.schema() + "." + new String(name, 0, kept, StandardCharsets.ISO_8859_1);
        synchronized (turns.computeIfAbsent(start, unused -> new Object())) {
            return work.get();
        }
    }
}
