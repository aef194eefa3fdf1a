package dev.varve.engine.run;

import dev.varve.engine.artifact.NodeResult;
import dev.varve.engine.event.NodeEvents.Place;
import dev.varve.project.manifest.Resource;

/** The numbered lines that a command shows for each node. */
public interface NodeLines {
    /** For commands that only compile. */
    NodeLines NONE = new NodeLines() {};

    default void started(Resource node, Place place) {}

    /** Also called, without a start, for a node that is skipped. */
    default void finished(NodeResult result, Place place) {}
}
