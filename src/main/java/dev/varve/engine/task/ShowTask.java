package dev.varve.engine.task;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.engine.context.CompiledSql;
import dev.varve.engine.context.LoadedProject;
import dev.varve.engine.context.NodeContext;
import dev.varve.engine.context.Templates;
import dev.varve.engine.database.Database;
import dev.varve.engine.database.NodeSession;
import dev.varve.engine.event.NodeOutput;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.invocation.InvocationErrorCode;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.engine.materialize.NodeStatus;
import dev.varve.engine.run.GraphRun;
import dev.varve.engine.run.RunOutcome;
import dev.varve.engine.run.Workspace;
import dev.varve.engine.seed.file.SeedFile;
import dev.varve.format.RowFormat;
import dev.varve.jinja.Values;
import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.ResourceType;
import dev.varve.project.manifest.Seed;
import dev.varve.warehouse.QueryResult;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Prints the first rows of nodes or of a query, and builds nothing. */
public final class ShowTask implements Task {
    public static final Flag INLINE_DIRECT = Flag.of(
            Flag.Kind.TEXT, "inline-direct", "Plain SQL to send as it is, without reading the project's models.");
    public static final Flag LIMIT = Flag.of(Flag.Kind.NUMBER, "limit", "The most rows to show, or -1 for all.")
            .orElse(5L);

    private static final Set<ResourceType> TYPES = Set.of(
            ResourceType.MODEL, ResourceType.SEED, ResourceType.SNAPSHOT, ResourceType.TEST, ResourceType.ANALYSIS);

    record Preview(List<String> columnNames, List<List<@Nullable Object>> rows) {
        static Preview of(QueryResult result) {
            return new Preview(result.columnNames(), result.rows());
        }
    }

    @Override
    public boolean run(Invocation invocation) {
        Flags flags = invocation.flags();
        String direct = flags.text(INLINE_DIRECT);
        String inline = NodeQuery.inline(flags);
        if (direct != null) {
            showDirect(invocation, direct);
            return true;
        }
        if (inline == null && flags.list(NodeFlags.SELECT).isEmpty() && flags.text(NodeFlags.SELECTOR) == null) {
            throw Diagnostic.of(InvocationErrorCode.MISSING_ARGUMENT, "'show' needs something to show")
                    .withHint("Name a model with --select, or give a query with --inline.")
                    .toException();
        }
        try (Workspace workspace = Workspace.open(invocation)) {
            if (inline == null) {
                showSelected(workspace);
            } else {
                showInline(workspace, inline);
            }
            return true;
        }
    }

    private static void showSelected(Workspace workspace) {
        Invocation invocation = workspace.invocation();
        Set<String> shown = shown(workspace);
        GraphRun run = NodeQuery.over(workspace, shown);
        Map<String, Preview> previews = new ConcurrentHashMap<>();
        RunOutcome outcome = run.run((resource, trace) -> {
            Node node = (Node) resource;
            try (NodeSession session = workspace.database().session(node.uniqueId())) {
                NodeContext context = run.templates().forNode(node, session);
                String sql = context.compileAndWrite().sql();
                trace.compiled();
                previews.put(
                        node.uniqueId(),
                        node instanceof Seed seed
                                ? seedRows(workspace, seed, maxRows(invocation.flags()))
                                : query(node, sql, context, session, invocation.flags()));
            }
            return NodeOutcome.of(NodeStatus.SUCCESS, null);
        });
        workspace.finish(outcome, run.templates());
        for (String id : shown) {
            print(
                    invocation,
                    NodeQuery.subject(workspace.manifest().get(id), false, invocation.flags()),
                    Objects.requireNonNull(previews.get(id)));
        }
    }

    /** The selected nodes that were named. If none was, all of them but the tests that only came along. */
    private static Set<String> shown(Workspace workspace) {
        Set<String> selected = workspace.selection().select(TYPES);
        Set<String> named = new TreeSet<>();
        Set<String> untested = new TreeSet<>();
        for (String id : selected) {
            Resource node = workspace.manifest().get(id);
            if (NodeQuery.isNamed(node, workspace.invocation().flags())) {
                named.add(id);
            } else if (!(node instanceof DataTest)) {
                untested.add(id);
            }
        }
        return !named.isEmpty() ? named : !untested.isEmpty() ? untested : selected;
    }

    private static void showInline(Workspace workspace, String sql) {
        Instant start = Instant.now();
        Flags flags = workspace.invocation().flags();
        Node query = workspace.project().inlineQuery(sql);
        Templates templates = workspace.templates(List.of(query.uniqueId()));
        CompiledSql compiled;
        Preview rows;
        try (NodeSession session = workspace.database().session(query.uniqueId())) {
            NodeContext context = templates.forNode(query, session);
            compiled = context.compile();
            rows = query(query, compiled.sql(), context, session, flags);
        }
        workspace.finish(NodeQuery.inlineRun(query, compiled, start), templates);
        print(workspace.invocation(), NodeQuery.subject(query, true, flags), rows);
    }

    private static void showDirect(Invocation invocation, String sql) {
        Flags flags = invocation.flags();
        if (flags.text(NodeQuery.INLINE) != null
                || !flags.list(NodeFlags.SELECT).isEmpty()) {
            throw Diagnostic.of(
                            InvocationErrorCode.CONFLICTING_FLAGS,
                            "--inline-direct cannot be given with --inline or --select")
                    .toException();
        }
        try (Database database = Workspace.databaseOf(invocation, LoadedProject.of(invocation));
                NodeSession session = database.session("show")) {
            print(
                    invocation,
                    NodeQuery.subject("direct-query", "direct-query", true, flags),
                    Preview.of(session.query(sql, true, maxRows(flags))));
        }
    }

    /** It runs in a transaction that is never committed, so even a statement that writes leaves nothing behind. */
    private static Preview query(Node node, String sql, NodeContext context, NodeSession session, Flags flags) {
        if (node.code().isPython()) {
            throw Diagnostic.of(StandardErrorCode.NOT_SUPPORTED, "Varve does not run Python models")
                    .at(node.position())
                    .toException();
        }
        long rows = maxRows(flags);
        Object limited = context.callMacro(
                "get_show_sql", sql, node.config().get("sql_header"), rows == Long.MAX_VALUE ? null : rows);
        return Preview.of(session.query(Values.str(limited), true, rows));
    }

    static Preview seedRows(Workspace workspace, Seed seed, long maxRows) {
        SeedFile file = SeedFile.scan(seed, workspace.database().dialect());
        return new Preview(file.columnNames(), file.values(maxRows));
    }

    private static long maxRows(Flags flags) {
        long limit = flags.number(LIMIT).orElseThrow();
        return limit < 0 ? Long.MAX_VALUE : limit;
    }

    static void print(Invocation invocation, NodeOutput.Subject subject, Preview result) {
        invocation
                .events()
                .emit(new NodeOutput.ShowNode(
                        subject,
                        RowFormat.objects(result.columnNames(), result.rows()),
                        RowFormat.TABLE.render(result.columnNames(), result.rows())));
    }
}
