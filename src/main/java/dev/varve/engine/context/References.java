package dev.varve.engine.context;

import dev.varve.engine.context.relation.RelationObject;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Ref;
import dev.varve.project.manifest.Source;
import dev.varve.project.manifest.SourceRef;
import java.util.Map;

/** Decides what a running template reads for each node or source that it names. */
sealed interface References permits ProjectReferences, FixtureReferences {
    RelationObject relationOf(Node node, Ref call);

    RelationObject relationOf(Source source, SourceRef call);

    /** The CTEs that the relations given out so far stand for, by unique id and in the order of need. */
    Map<String, String> ctes();
}
