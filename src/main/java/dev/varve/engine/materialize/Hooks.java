package dev.varve.engine.materialize;

import dev.varve.jinja.Values;

/** Runs a node's pre-hooks and post-hooks, each on its side of the transaction's bounds. */
public final class Hooks {
    private Hooks() {}

    /** Runs every pre-hook, and leaves the node's transaction open. */
    public static void before(Build build) {
        beforeTransaction(build);
        beforeInTransaction(build);
    }

    public static void beforeTransaction(Build build) {
        run(build, "pre_hooks", false);
    }

    /** Opens the node's transaction, unless it is open. */
    public static void beforeInTransaction(Build build) {
        build.session().begin();
        run(build, "pre_hooks", true);
    }

    public static void afterInTransaction(Build build) {
        run(build, "post_hooks", true);
    }

    /** The caller has committed. */
    public static void afterCommit(Build build) {
        run(build, "post_hooks", false);
    }

    /** Whether anything may have run before the node's own work. */
    public static boolean anyBefore(Build build) {
        return any(build, "pre_hooks");
    }

    private static boolean any(Build build, String name) {
        return Values.isTrue(build.context().get(name)) || build.overrides("run_hooks");
    }

    private static void run(Build build, String name, boolean insideTransaction) {
        if (any(build, name)) {
            build.context().callMacro("run_hooks", build.context().get(name), insideTransaction);
        }
    }
}
