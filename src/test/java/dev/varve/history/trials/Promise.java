package dev.varve.history.trials;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsLast;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.history.trials.Subject.Stored;
import java.util.List;
import java.util.Objects;

/** No key's versions overlap, at most one is open, none ends before it starts, and every id is unique. */
final class Promise {
    private Promise() {}

    static void assertKept(List<Stored> rows) {
        assertThat(isKept(rows)).as("the promise is kept by %s", rows).isTrue();
    }

    static boolean isKept(List<Stored> rows) {
        List<Version> versions = rows.stream()
                .map(Stored::version)
                .sorted(comparing((Version version) -> version.row().id())
                        .thenComparing(Version::from)
                        .thenComparing(Version::to, nullsLast(naturalOrder())))
                .toList();
        Version previous = null;
        for (Version version : versions) {
            boolean follows = previous == null
                    || !previous.row().id().equals(version.row().id())
                    || (!previous.isOpen() && previous.to() <= version.from());
            if (!follows || (!version.isOpen() && version.to() < version.from())) {
                return false;
            }
            previous = version;
        }
        return rows.stream().map(Stored::id).filter(Objects::nonNull).distinct().count() == rows.size();
    }
}
