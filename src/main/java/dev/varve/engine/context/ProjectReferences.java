package dev.varve.engine.context;

import dev.varve.engine.context.relation.RelationApi;
import dev.varve.engine.context.relation.RelationObject;
import dev.varve.engine.context.relation.RowFilter;
import dev.varve.engine.database.NodeSession;
import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.engine.invocation.TimeWindow;
import dev.varve.jinja.Values;
import dev.varve.project.manifest.ColumnInfo;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Ref;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.Snapshot;
import dev.varve.project.manifest.Source;
import dev.varve.project.manifest.SourceRef;
import java.time.OffsetDateTime;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** References in an ordinary run: to the real relation, to an earlier run's, or to the CTE of an ephemeral model. */
final class ProjectReferences implements References {
    private final Templates templates;
    private final NodeSession session;
    private final @Nullable Resource reader;
    private final @Nullable Batch batch;
    private final Flags flags;
    private final RelationApi relations;
    private final Set<String> ephemeralIds = new LinkedHashSet<>();

    ProjectReferences(Templates templates, NodeSession session, @Nullable Resource reader, @Nullable Batch batch) {
        this.templates = templates;
        this.session = session;
        this.reader = reader;
        this.batch = batch;
        this.flags = templates.shared().invocation().flags();
        this.relations = templates.shared().relations();
    }

    @Override
    public RelationObject relationOf(Node node, Ref call) {
        if (reader instanceof Node declaring && !declaring.dependsOn().nodes().contains(node.uniqueId())) {
            throw ContextErrorCode.REFERENCE_NOT_DECLARED.error(
                    call + " was not reached when the project was parsed, so " + declaring.name()
                            + " is not known to depend on it",
                    "This happens inside {% if execute %} or {% if is_incremental() %}. Add this line at the top of"
                            + " the file: -- depends_on: {{ " + call + " }}");
        }
        if (reader instanceof Node && call.version() == null && node instanceof Model model) {
            templates.prereleases().mention(model);
        }
        RelationObject relation = node.isEphemeral() ? cteOf(node) : templates.relationOf(node, session);
        return relation.filtered(filterOf(node, node.columns(), null));
    }

    @Override
    public RelationObject relationOf(Source source, SourceRef call) {
        return relations
                .of(source)
                .filtered(filterOf(
                        source, source.properties().columns(), source.quoting().column()));
    }

    private RelationObject cteOf(Node ephemeral) {
        if (!(reader instanceof Node)) {
            throw ContextErrorCode.EPHEMERAL_IN_OPERATION.error(
                    "An operation cannot read " + ephemeral.name() + ", which is ephemeral",
                    "Materialize it as a view.");
        }
        ephemeralIds.add(ephemeral.uniqueId());
        return relations.cte(ephemeral.alias());
    }

    private RowFilter filterOf(Resource read, Map<String, ColumnInfo> columns, @Nullable Boolean quoteColumns) {
        Long limit = flags.isOn(NodeFlags.EMPTY) ? 0L : null;
        String eventTime = read.config().string("event_time");
        TimeWindow window = eventTime == null ? null : window();
        if (eventTime == null || window == null) {
            return new RowFilter(limit, null);
        }
        ColumnInfo declared = columns.get(eventTime);
        Boolean quote = (declared != null && declared.quote() != null) ? declared.quote() : quoteColumns;
        String column = Values.isTrue(quote) ? session.dialect().quote(eventTime) : eventTime;
        return new RowFilter(
                limit,
                column + " >= '" + Values.str(window.start()) + "' and " + column + " < '" + Values.str(window.end())
                        + "'");
    }

    /** The event times that the reader is held to: its batch's, the sample's, or those that they have in common. */
    private @Nullable TimeWindow window() {
        TimeWindow sample = reader instanceof Model || reader instanceof Snapshot
                ? flags.sample().orElse(null)
                : null;
        if (batch == null) {
            return sample;
        }
        OffsetDateTime start = sample != null && sample.start().isAfter(batch.start()) ? sample.start() : batch.start();
        OffsetDateTime end = sample != null && sample.end().isBefore(batch.end()) ? sample.end() : batch.end();
        return new TimeWindow(start, end);
    }

    @Override
    public Map<String, String> ctes() {
        Map<String, String> ctes = new LinkedHashMap<>();
        for (String id : ephemeralIds) {
            Node ephemeral = (Node) templates.manifest().get(id);
            CompiledSql compiled = templates.compileEphemeral(ephemeral, session);
            ctes.putAll(compiled.ctes());
            ctes.put(
                    id,
                    CommonTableExpressions.define(
                            relations.cte(ephemeral.alias()).render(), compiled.body()));
        }
        return ctes;
    }
}
