package dev.varve.contract.release;

import dev.varve.warehouse.Dialect;
import java.util.List;

/** What a reader meets who moves from one version of a model to another, by the rules that compare releases. */
public final class VersionDiff {
    private VersionDiff() {}

    public static List<Finding> between(PublishedModel from, PublishedModel to, Dialect dialect) {
        return ShapeDiff.between(from, to, dialect);
    }
}
