package dev.varve.engine.contract;

import dev.varve.contract.release.ReleaseErrorCode;
import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.context.NodeContext;
import dev.varve.engine.database.NodeSession;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.run.Workspace;
import dev.varve.engine.task.Task;
import dev.varve.format.Plain;
import dev.varve.format.Yaml;
import dev.varve.jinja.Values;
import dev.varve.project.manifest.ColumnInfo;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Seed;
import dev.varve.project.manifest.Snapshot;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.WarehouseErrorCode;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** {@code contract generate}: prints the properties that hold a model to the columns that its query gives now. */
public final class GenerateTask implements Task {
    public static final Flag MODEL =
            Flag.of(Flag.Kind.ARGUMENT, "model", "A model, one version of it such as orders.v2, a snapshot or a seed.");

    @Override
    public boolean run(Invocation invocation) {
        try (Workspace workspace = Workspace.open(invocation)) {
            Node node = find(workspace, invocation.flags().requiredText(MODEL));
            try (NodeSession session = workspace.database().session(node.uniqueId())) {
                NodeContext context =
                        workspace.templates(List.of(node.uniqueId())).forNode(node, session);
                List<Map<String, Object>> columns = columns(node, context, session).stream()
                        .map(column -> entry(node, column, session))
                        .toList();
                invocation.events().print(Yaml.write(properties(node, columns)).stripTrailing());
            }
        }
        return true;
    }

    private static Node find(Workspace workspace, String name) {
        List<Node> candidates = workspace.manifest().all(Node.class).stream()
                .filter(node -> (node instanceof Model || node instanceof Seed || node instanceof Snapshot)
                        && !node.isExternal())
                .toList();
        for (Node node : candidates) {
            String label = ContractReader.label(node);
            boolean latest = node instanceof Model model
                    && model.isLatestVersion()
                    && node.name().equals(name);
            if (latest || label.equals(name) || label.replace('.', '_').equals(name)) {
                return node;
            }
        }
        throw Diagnostic.of(ReleaseErrorCode.NO_SUCH_CONTRACT, "There is no enabled model named '" + name + "'.")
                .withHint(Suggestions.hint(
                        name,
                        candidates.stream().map(ContractReader::label).toList(),
                        "`varve ls --resource-type model` lists them."))
                .toException();
    }

    private static List<Column> columns(Node node, NodeContext context, NodeSession session) {
        if (!(node instanceof Model)) {
            List<Column> stored = session.columns(context.self().name());
            if (stored.isEmpty()) {
                throw Diagnostic.of(
                                ReleaseErrorCode.NO_SUCH_CONTRACT,
                                node.name() + " has no table yet to take the types from.")
                        .at(node.position())
                        .withHint("Build it first: varve build --select " + node.name())
                        .toException();
            }
            return stored;
        }
        try {
            context.compile();
            String header = node.config().string("sql_header");
            if (header != null) {
                session.raw().execute(header);
            }
            return session.raw().describe(Values.str(context.get("sql")));
        } catch (VarveException failure) {
            Diagnostic cause = failure.diagnostic().orAt(node.position());
            throw (failure.code() == WarehouseErrorCode.DATABASE_ERROR
                            ? cause.withHint(
                                    "The query's parents must exist. Build them first, or add --defer --state DIR.")
                            : cause)
                    .toException(failure);
        }
    }

    private static Map<String, Object> entry(Node node, Column column, NodeSession session) {
        Map<String, Object> entry = Plain.mapOf("name", column.name());
        if (needsQuotes(column.name(), session)) {
            entry.put("quote", true);
        }
        // Quoted parts of a type, such as an enum's values, keep their letter case.
        String type = column.typeName();
        entry.put("data_type", type.contains("'") || type.contains("\"") ? type : type.toLowerCase(Locale.ROOT));
        for (ColumnInfo declared : node.columns().values()) {
            if (declared.name().equalsIgnoreCase(column.name())
                    && !declared.description().isEmpty()) {
                entry.put("description", declared.description());
            }
        }
        return entry;
    }

    /** Which words are reserved is the database's to say. */
    private static boolean needsQuotes(String name, NodeSession session) {
        Dialect dialect = session.dialect();
        if (!name.matches("[A-Za-z_]\\w*")
                || !dialect.identifierKey(name, false).equals(dialect.identifierKey(name, true))) {
            return true;
        }
        try {
            session.raw().describe("select " + name + " from (select 1) as t (" + name + ")");
            return false;
        } catch (VarveException refusal) {
            if (refusal.code() != WarehouseErrorCode.DATABASE_ERROR) {
                throw refusal;
            }
            return true;
        }
    }

    private static Map<String, Object> properties(Node node, List<Map<String, Object>> columns) {
        Map<String, Object> config = Plain.mapOf("contract", Plain.mapOf("enforced", true));
        if (node.config().materialized().equals("incremental")) {
            config.put(
                    "on_schema_change",
                    "fail".equals(node.config().get("on_schema_change")) ? "fail" : "append_new_columns");
        }
        Map<String, Object> entry = Plain.mapOf("name", node.name());
        if (node instanceof Model model && model.version() != null) {
            entry.put(
                    "versions",
                    List.of(Plain.mapOf("v", model.version().value(), "config", config, "columns", columns)));
        } else {
            entry.put("config", config);
            entry.put("columns", columns);
        }
        return Plain.mapOf(
                node instanceof Model ? "models" : node instanceof Seed ? "seeds" : "snapshots", List.of(entry));
    }
}
