package dev.varve.engine.run;

import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.project.manifest.Resource;

/** What a command does with each selected node. */
@FunctionalInterface
public interface NodeWork {
    /** Runs on a worker thread. Whatever it throws becomes that node's error. */
    NodeOutcome run(Resource node, NodeTrace trace);
}
