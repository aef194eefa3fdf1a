package dev.varve.engine.materialize;

import dev.varve.diagnostic.VarveException;
import dev.varve.engine.context.relation.RelationObject;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.RelationName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table beside a node's own, where new rows wait on a warehouse that cannot roll them back. Its name holds the
 * invocation's, so that two runs never publish each other's rows.
 */
public record Staging(Build build) {
    private static final String MARK = "__varve_staged_";
    private static final int ID_LENGTH = 8;

    /**
     * Stores a query's rows, in the format and the partitions that the node asks for.
     *
     * @param definition the columns in parentheses, in the query's order, or null to take the query's
     */
    public RelationObject fill(String query, @Nullable String definition) {
        discard();
        RelationName own = build.context().self().name();
        RelationName name =
                own.withIdentifier(prefix() + build.invocation().id().toString().substring(0, ID_LENGTH));
        RelationObject table = RelationObject.of(build.session().dialect(), new Relation(name, RelationKind.TABLE));
        build.session().relations().noteCreated(table.relation());
        build.execute(build.text("_staging_table_sql", table, query, definition));
        return table;
    }

    /** Drops the table with its files, and any that a killed run has left. */
    void discard() {
        List<Relation> neighbours =
                build.session().relations().list(build.context().self().schemaName());
        for (Relation relation : neighbours) {
            if (relation.name().identifier().regionMatches(true, 0, prefix(), 0, prefix().length())) {
                build.session().relations().noteDropping(relation.name());
                build.session().execute(build.session().dialect().discardStatement(relation.name()), false);
            }
        }
    }

    /** Discards without letting a second failure hide the first. The next run drops what stays. */
    void discardAfter(RuntimeException failure) {
        try {
            discard();
        } catch (VarveException second) {
            failure.addSuppressed(second);
        }
    }

    private String prefix() {
        return build.context().self().name().identifier() + MARK;
    }
}
