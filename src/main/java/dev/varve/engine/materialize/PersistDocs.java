package dev.varve.engine.materialize;

import dev.varve.engine.context.relation.RelationObject;
import dev.varve.jinja.Values;

/** Writes a node's descriptions as comments, where the {@code persist_docs} config asks for it. */
public final class PersistDocs {
    private PersistDocs() {}

    public static void apply(Build build, RelationObject relation) {
        if (Values.isTrue(build.setting("persist_docs")) || build.overrides("persist_docs")) {
            build.context().callMacro("persist_docs", relation, build.context().get("model"));
        }
    }
}
