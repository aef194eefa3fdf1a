package dev.varve.engine.materialize;

import dev.varve.engine.context.relation.RelationObject;
import dev.varve.jinja.Values;

/** Gives a table that has just been made the indexes of its {@code indexes} config. */
public final class Indexes {
    private Indexes() {}

    public static void create(Build build, RelationObject table) {
        if (Values.isTrue(build.setting("indexes")) || build.overrides("create_indexes")) {
            build.context().callMacro("create_indexes", table);
        }
    }
}
