package dev.varve.engine.materialize;

import dev.varve.engine.context.relation.RelationObject;
import dev.varve.jinja.Values;

/** Brings a relation's privileges in line with the {@code grants} config. */
public final class Grants {
    private Grants() {}

    /** @param kept whether the relation is the one from before this run, and so may hold privileges already */
    public static void apply(Build build, RelationObject relation, boolean kept) {
        Object grants = build.setting("grants");
        if (Values.isTrue(grants) || build.overrides("apply_grants")) {
            Object revoke = build.context().callMacro("should_revoke", relation, !kept);
            build.context().callMacro("apply_grants", relation, grants, revoke);
        }
    }
}
