package dev.varve.engine.context;

import dev.varve.engine.context.table.TableObject;
import dev.varve.engine.database.NodeSession;
import dev.varve.engine.seed.file.SeedFile;
import dev.varve.format.Plain;
import dev.varve.jinja.Callable;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import dev.varve.project.artifact.Compilation;
import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.Location;
import dev.varve.project.manifest.Metric;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.NodeConfig;
import dev.varve.project.manifest.Ref;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.ResourceType;
import dev.varve.project.manifest.Seed;
import dev.varve.project.manifest.SourceRef;
import dev.varve.project.manifest.UserFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The context while a project runs: references are real, and the adapter reaches the warehouse. */
final class RunScope extends NodeScope {
    final Templates templates;
    final NodeSession session;
    final @Nullable Batch batch;

    private final References references;
    private @Nullable CompiledSql compiled;

    RunScope(
            Templates templates,
            NodeSession session,
            @Nullable Resource subject,
            @Nullable Batch batch,
            References references) {
        super(templates.shared(), subject == null ? templates.shared().rootPackage() : subject.packageName(), subject);
        this.templates = templates;
        this.session = session;
        this.batch = batch;
        this.references = references;
    }

    Node node() {
        if (subject instanceof Node node) {
            return node;
        }
        throw TemplateErrorCode.TEMPLATE_VALUE.error("Only a node has SQL of its own, and this is an operation");
    }

    /** Renders the node's code, once. Python is left as it is, for the materialization to refuse. */
    CompiledSql compile() {
        if (compiled == null) {
            Node node = node();
            if (node instanceof DataTest test) {
                TestArguments.provide(this, test, UnaryOperator.identity());
            }
            String body = node.code().isPython()
                    ? node.rawCode()
                    : parse(node.rawCode(), node.code().start()).render(context);
            compiled = CompiledSql.of(body, references.ctes());
            forget("model");
        }
        return compiled;
    }

    @Override
    Object ref(Ref ref) {
        return references.relationOf(Lookups.node(templates.manifest(), ref, packageName), ref);
    }

    @Override
    Object source(SourceRef source) {
        return references.relationOf(Lookups.source(templates.manifest(), source, packageName), source);
    }

    @Override
    Object metric(List<String> name) {
        Resource metric = Lookups.named(templates.manifest(), ResourceType.METRIC, name, packageName);
        return new MetricObject((Metric) metric, templates.manifest());
    }

    @Override
    Object function(List<String> name) {
        return shared.relations()
                .of((UserFunction) Lookups.named(templates.manifest(), ResourceType.FUNCTION, name, packageName));
    }

    @Override
    Map<String, Object> describeSubject() {
        if (subject == null) {
            return Plain.mapOf("package_name", packageName, "resource_type", "operation");
        }
        Compilation compilation =
                compiled == null ? null : new Compilation(compiled.sql(), compiled.ctes(), null, null);
        Map<String, Object> model = ModelDictionary.of(templates.describe(subject, compilation), shared.dialect());
        if (batch != null) {
            model.put("batch", batch.toMap());
            Plain.map(model.get("config")).putAll(batch.settings());
        }
        return model;
    }

    @Override
    @Nullable
    Object phaseMember(String name) {
        return switch (name) {
            case "execute" -> true;
            case "config" -> new ConfigObject(this, config());
            case "adapter" -> new AdapterObject(this, new WarehouseMethods(this));
            case "graph" -> templates.graph();
            case "selected_resources" -> new ArrayList<>(templates.selected());
            case "sql", "compiled_code" -> compiled == null ? null : compiled.sql();
            case "defer_relation" -> subject instanceof Node node ? templates.deferRelation(node) : null;
            case "load_agate_table" -> (Callable) arguments -> seedTable();
            case "write" ->
                (Callable) arguments -> {
                    writeRun(Values.str(arguments.bind("write", "payload").get("payload")));
                    return "";
                };
            default -> Undefined.MISSING;
        };
    }

    private NodeConfig config() {
        NodeConfig config = subject == null ? NodeConfig.EMPTY : subject.config();
        if (batch == null) {
            return config;
        }
        Map<String, Object> values = batch.settings();
        values.putAll(config.values());
        return new NodeConfig(values);
    }

    void writeRun(String sql) {
        templates.files().writeRun(node(), batch, sql);
    }

    private TableObject seedTable() {
        if (!(subject instanceof Seed seed)) {
            throw TemplateErrorCode.TEMPLATE_VALUE.error(
                    "load_agate_table() reads a seed's file, and this is not a seed");
        }
        SeedFile file = SeedFile.scan(seed, session.dialect());
        return new TableObject(file.columnNames(), file.values(Long.MAX_VALUE), shared.tableOutput());
    }

    @Override
    Location locationOf(Node node) {
        return templates.locationOf(node, session);
    }
}
