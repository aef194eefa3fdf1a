package dev.varve.engine.context;

import dev.varve.engine.context.relation.ColumnObject;
import dev.varve.engine.context.relation.RelationObject;
import dev.varve.engine.database.NodeSession;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.Values;
import dev.varve.project.manifest.Macro;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.SchemaName;
import dev.varve.warehouse.StandardColumn;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The steps that dbt's adapters take through macros. Each goes straight to the warehouse unless the project overrides
 * its macro, and keeps the relation cache true either way.
 */
public final class RelationActions {
    private final RunScope scope;
    private final NodeSession session;
    private final Dialect dialect;

    RelationActions(RunScope scope) {
        this.scope = scope;
        this.session = scope.session;
        this.dialect = session.dialect();
    }

    /** The relation under this name, with its kind and its name as stored. */
    public Optional<Relation> get(RelationName name) {
        Optional<SchemaName> schema = name.schemaName();
        if (schema.isEmpty() || !isOverridden("list_relations_without_caching")) {
            return session.relations().get(name);
        }
        String wanted = dialect.identifierKey(name.identifier(), name.quoting().identifier());
        for (Object row : Values.iterate(call("list_relations_without_caching", object(schema.get())))) {
            List<@Nullable Object> cells = Values.list(row);
            String identifier = Values.str(cells.get(1));
            if (dialect.identifierKey(identifier, true).equals(wanted)) {
                RelationName stored = RelationName.of(name.database(), Values.str(cells.get(2)), identifier);
                return Optional.of(new Relation(stored, kindOf(cells.get(3))));
            }
        }
        return Optional.empty();
    }

    private static RelationKind kindOf(@Nullable Object label) {
        for (RelationKind kind : RelationKind.values()) {
            if (kind.label().equals(label)) {
                return kind;
            }
        }
        return RelationKind.TABLE;
    }

    /** The columns in order, or none where the relation does not exist. */
    public List<ColumnObject> columns(RelationObject relation) {
        if (!isOverridden("get_columns_in_relation") && !isOverridden("sql_convert_columns_in_relation")) {
            return readColumns(relation);
        }
        List<ColumnObject> columns = new ArrayList<>();
        for (Object column : Values.iterate(call("get_columns_in_relation", relation))) {
            if (!(column instanceof ColumnObject object)) {
                throw ContextErrorCode.INVALID_VALUE.error(
                        "get_columns_in_relation must give columns, not " + Values.typeName(column),
                        "Make them with api.Column.");
            }
            columns.add(object);
        }
        return columns;
    }

    List<ColumnObject> readColumns(RelationObject relation) {
        List<ColumnObject> columns = new ArrayList<>();
        if (relation.isInCatalog()) {
            for (StandardColumn column : session.raw().catalog().standardColumns(relation.wholeName())) {
                columns.add(new ColumnObject(dialect, column));
            }
        }
        return columns;
    }

    /** Lengthens each text column of {@code target} that is shorter than its namesake in {@code source}. */
    public void expandColumnTypes(RelationObject source, RelationObject target) {
        List<ColumnObject> wanted = columns(source);
        for (ColumnObject column : columns(target)) {
            for (ColumnObject goal : wanted) {
                if (goal.name().equals(column.name()) && column.canExpandTo(goal)) {
                    call("alter_column_type", target, column.name(), goal.dataType());
                }
            }
        }
    }

    /** Drops a relation if it exists, with the views bound to it. */
    public void drop(Relation relation) {
        if (isOverridden("drop_relation")
                || isOverridden("get_drop_sql")
                || isOverridden("drop_" + relation.kind().label())) {
            session.relations().noteDropping(relation.name());
            call("drop_relation", RelationObject.of(dialect, relation));
        } else {
            session.drop(relation);
        }
    }

    public void rename(Relation relation, RelationName target) {
        if (isOverridden("rename_relation")) {
            RelationObject renamed = RelationObject.of(dialect, new Relation(target, relation.kind()));
            call("rename_relation", RelationObject.of(dialect, relation), renamed);
            session.relations().noteRenamed(relation, target);
        } else {
            session.rename(relation, target);
        }
    }

    public void truncate(RelationObject relation) {
        call("truncate_relation", relation);
    }

    /** Creates a schema unless it exists, and commits. */
    public void createSchema(SchemaName schema) {
        if (isOverridden("create_schema")) {
            call("create_schema", object(schema));
        } else {
            session.createSchema(schema);
        }
        session.commit();
    }

    /** Drops a schema with all that it holds, and commits. */
    public void dropSchema(SchemaName schema) {
        if (isOverridden("drop_schema")) {
            for (Relation relation : session.relations().list(schema)) {
                session.relations().noteDropping(relation.name());
            }
            call("drop_schema", object(schema));
        } else {
            session.dropSchema(schema);
        }
        session.commit();
    }

    boolean schemaExists(SchemaName schema) {
        if (isOverridden("check_schema_exists")) {
            Object counts = call("check_schema_exists", object(schema).informationSchema(null), schema.schema());
            return Values.isTrue(Values.item(Values.item(counts, 0L), 0L));
        }
        String wanted = dialect.identifierKey(schema.schema(), schema.quoting().schema());
        for (String name : schemas(schema.database())) {
            if (dialect.identifierKey(name, true).equals(wanted)) {
                return true;
            }
        }
        return false;
    }

    /** The names of the schemas in a database. */
    public List<String> schemas(@Nullable String database) {
        if (!isOverridden("list_schemas")) {
            return session.raw().catalog().schemas(database);
        }
        List<String> names = new ArrayList<>();
        for (Object row : Values.iterate(call("list_schemas", database))) {
            names.add(Values.str(Values.item(row, 0L)));
        }
        return names;
    }

    private RelationObject object(SchemaName schema) {
        return RelationObject.of(dialect, schema);
    }

    /** These macros act for the whole project, so the root project's view decides, whichever package the node is in. */
    private boolean isOverridden(String macro) {
        return scope.shared.macros().overrideOf(scope.shared.rootPackage(), macro) != null;
    }

    private @Nullable Object call(String name, @Nullable Object... arguments) {
        RunScope root = scope.templates.rootScope(session);
        Macro macro = Objects.requireNonNull(scope.shared.macros().find(root.packageName, name), name);
        return root.macros.bind(macro).call(Arguments.of(arguments));
    }
}
