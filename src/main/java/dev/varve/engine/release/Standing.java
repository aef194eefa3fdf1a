package dev.varve.engine.release;

import dev.varve.contract.release.PublishedModel;
import dev.varve.project.manifest.Version;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where a version stands among those of its model. */
final class Standing {
    /** By model, and then from the oldest version. */
    static final Comparator<PublishedModel> ORDER = Comparator.comparing(PublishedModel::name)
            .thenComparing(PublishedModel::packageName)
            .thenComparing(model -> version(model.version()));

    private Standing() {}

    static String of(PublishedModel model) {
        int rank = version(model.version()).compareTo(version(model.latestVersion()));
        return rank == 0 ? "latest" : rank > 0 ? "prerelease" : "old";
    }

    private static Version version(@Nullable String text) {
        return new Version(Objects.requireNonNullElse(text, ""));
    }
}
