package dev.varve.engine.materialize;

import dev.varve.engine.context.relation.RelationObject;
import dev.varve.engine.contract.ForeignKeys;
import dev.varve.engine.contract.ModelContract;
import dev.varve.warehouse.Ability;
import dev.varve.warehouse.RelationKind;
import org.jspecify.annotations.Nullable;

/**
 * The one place where the result of a query takes a node's name. Everything happens in the node's transaction, so a
 * failure leaves the old relation as it was.
 */
final class Replacer {
    private final ForeignKeys keys;

    Replacer(ForeignKeys keys) {
        this.keys = keys;
    }

    /** A new relation that has the node's name, but is not committed yet. */
    static final class Replacement {
        private final Build build;
        private final @Nullable RelationObject setAside;

        private Replacement(Build build, @Nullable RelationObject setAside) {
            this.build = build;
            this.setAside = setAside;
        }

        /** Commits, and only then drops the old relation: a node must not wait for its turn while it holds locks. */
        void commit() {
            build.session().commit();
            if (setAside != null) {
                Cascades.awaitTurn(build, setAside.name());
                build.drop(setAside);
                build.session().commit();
            }
        }
    }

    /** Makes a relation of this kind from the query, under the node's name and in place of whatever has it. */
    Replacement replace(Build build, RelationKind kind, String query) {
        RelationObject target = build.target(kind);
        build.session().dialect().checkLength(target.name().identifier());
        if (!build.session().dialect().supports(Ability.TRANSACTIONS)) {
            DirectReplacer.replace(build, kind, query);
            return new Replacement(build, null);
        }
        build.session().begin();
        RelationObject existing = build.existing().orElse(null);
        if (existing == null) {
            create(build, target, query);
            index(build, target);
        } else if (kind == RelationKind.TABLE && cannotBeRenamed(build)) {
            recreate(build, existing, target, query);
        } else if (existing.kind().equals(target.kind()) && canReplaceInPlace(build, kind)) {
            String macro = kind == RelationKind.TABLE ? "_table_sql" : "_view_sql";
            build.executeMain(build.text(macro, "create or replace", target, query));
            index(build, target);
        } else {
            return new Replacement(build, swap(build, existing, target, query));
        }
        return new Replacement(build, null);
    }

    private static boolean cannotBeRenamed(Build build) {
        return !ForeignKeys.declaredBy(build.node()).isEmpty()
                && !build.session().dialect().supports(Ability.RENAME_INDEXED_TABLES);
    }

    /** The rows wait in a temporary table, because the query may read the relation that has to go first. */
    private void recreate(Build build, RelationObject existing, RelationObject target, String query) {
        RelationObject staged = build.relation("make_temp_relation", target);
        build.execute(build.text("get_create_table_as_sql", true, staged, query));
        keys.keptThrough(build, () -> {
            build.drop(existing);
            create(build, target, "select * from " + staged.render());
        });
        build.execute("drop table " + staged.render());
        index(build, target);
    }

    /** A table under contract is emptied before its query runs, and that query may read it. */
    private boolean canReplaceInPlace(Build build, RelationKind kind) {
        return build.session().dialect().supports(Ability.CREATE_OR_REPLACE)
                && !(kind == RelationKind.TABLE && (ModelContract.of(build).isPresent() || keys.involve(build)))
                && !build.overrides(
                        "get_create_table_as_sql", "create_table_as", "get_create_view_as_sql", "create_view_as")
                && !overridesSwap(build);
    }

    private static boolean overridesSwap(Build build) {
        return build.overrides(
                "make_intermediate_relation",
                "make_backup_relation",
                "rename_relation",
                "drop_relation_if_exists",
                "drop_relation",
                "get_drop_sql",
                "drop_table",
                "drop_view",
                "drop_indexes_on_relation");
    }

    /**
     * Builds beside the old relation, which the query may read and which others can go on reading meanwhile.
     *
     * @return the old relation, where it has only been set aside
     */
    private @Nullable RelationObject swap(Build build, RelationObject existing, RelationObject target, String query) {
        RelationObject staged = build.relation("make_intermediate_relation", target);
        RelationObject backup = build.relation(
                "make_backup_relation", target, existing.relation().kind().label());
        build.drop(staged);
        build.drop(backup);
        ModelContract.of(build).ifPresent(contract -> contract.releaseNames(existing.name()));
        create(build, staged, query);

        boolean indexesMove = build.session().dialect().supports(Ability.RENAME_INDEXED_TABLES);
        if (indexesMove) {
            index(build, staged);
        }
        // Views on the old relation outlive the post-hooks, which can save them by pointing them at the new one.
        boolean setAside = overridesSwap(build) || Cascades.reachViews(build, existing.name());
        keys.keptThrough(build, () -> {
            if (!setAside) {
                // No view goes with it, so the rename below is all that the relation cache needs to hear.
                build.session().execute(build.session().dialect().dropStatement(existing.relation()), true);
            } else {
                if (!indexesMove) {
                    build.context().callMacro("drop_indexes_on_relation", existing);
                }
                build.context().relations().rename(existing.relation(), backup.name());
            }
            build.context().relations().rename(staged.relation(), target.name());
        });
        if (!indexesMove) {
            index(build, target);
        }
        return setAside ? backup : null;
    }

    private static void create(Build build, RelationObject relation, String query) {
        build.executeMain(
                switch (relation.relation().kind()) {
                    case TABLE -> build.text("get_create_table_as_sql", false, relation, query);
                    case VIEW -> build.text("get_create_view_as_sql", relation, query);
                    case MATERIALIZED_VIEW -> build.text("get_create_materialized_view_as_sql", relation, query);
                });
        build.session().relations().noteCreated(relation.relation());
    }

    /** A materialized view gets its indexes from the statement that creates it. */
    private static void index(Build build, RelationObject relation) {
        if (relation.relation().kind() == RelationKind.TABLE) {
            Indexes.create(build, relation);
        }
    }
}
