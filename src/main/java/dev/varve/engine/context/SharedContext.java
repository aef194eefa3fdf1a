package dev.varve.engine.context;

import dev.varve.engine.context.relation.ColumnApi;
import dev.varve.engine.context.relation.RelationApi;
import dev.varve.engine.context.table.TableOutput;
import dev.varve.engine.invocation.Invocation;
import dev.varve.format.Plain;
import dev.varve.jinja.Scope;
import dev.varve.jinja.Values;
import dev.varve.project.config.Project;
import dev.varve.project.manifest.MacroIndex;
import dev.varve.project.template.BaseContext;
import dev.varve.project.template.TemplateHost;
import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.WarehouseProvider;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The part of the context that is the same for every node. Any thread may use it, and gets copies of its data. */
final class SharedContext implements Scope {
    private final Invocation invocation;
    private final TemplateHost host;
    private final Project project;
    private final Dialect dialect;
    private final MacroFinder macros;
    private final RelationApi relations;
    private final BaseContext base;
    private final Set<String> warnings = ConcurrentHashMap.newKeySet();

    SharedContext(
            Invocation invocation, Project project, MacroIndex macros, WarehouseProvider provider, TemplateHost host) {
        this.host = host;
        this.invocation = invocation;
        this.project = project;
        this.dialect = provider.dialect();
        this.macros = new MacroFinder(macros, project.profile().type());
        this.relations = new RelationApi(dialect, project.root().quoting());
        this.base = new BaseContext(host, project.varsFor(rootPackage()));
    }

    /** All else here is covered by the key of the parse cache, so templates reach the invocation only this way. */
    Invocation invocation() {
        noteUnrepeatable();
        return invocation;
    }

    void noteUnrepeatable() {
        host.noteUnrepeatable();
    }

    Project project() {
        return project;
    }

    String rootPackage() {
        return project.root().name();
    }

    Dialect dialect() {
        return dialect;
    }

    MacroFinder macros() {
        return macros;
    }

    RelationApi relations() {
        return relations;
    }

    /** Whether the connection can read that database. Null stands for its own. */
    boolean reaches(@Nullable String database) {
        return database == null
                || dialect.supports(Ability.CROSS_DATABASE)
                || database.replace("\"", "").equalsIgnoreCase(Values.str(lookup("database")));
    }

    void warnOnce(String text) {
        noteUnrepeatable();
        if (warnings.add(text)) {
            invocation().events().warnOnly("AdapterEventWarning", text);
        }
    }

    TableOutput tableOutput() {
        return new TableOutput(
                invocation().events()::templatePrint, invocation().workingDirectory());
    }

    @Override
    public @Nullable Object lookup(String name) {
        return switch (name) {
            case "target", "env" -> Values.mutableCopy(project.target());
            case "project_name" -> rootPackage();
            case "database", "schema" -> project.target().get(name);
            case "api" -> Plain.mapOf("Relation", relations, "Column", new ColumnApi(dialect));
            case "column" -> new ColumnApi(dialect);
            case "exceptions" -> new ExceptionsObject(invocation().events());
            case "validation" -> Plain.mapOf("any", ConfigObject.anyOf());
            case "invocation_args_dict" ->
                Values.mutableCopy(invocation().flags().arguments());
            case "dbt_metadata_envs" ->
                Invocation.customEnvironment(invocation().environment());
            case "sql_now" -> "now()";
            default -> base.lookup(name);
        };
    }

    @Override
    public Collection<String> names() {
        List<String> names = new ArrayList<>(base.names());
        names.addAll(List.of("target", "env", "project_name", "database", "schema", "api", "column", "exceptions"));
        names.addAll(List.of("validation", "invocation_args_dict", "dbt_metadata_envs", "sql_now"));
        return names;
    }
}
