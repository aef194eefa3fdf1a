package dev.varve.project.deps;

import dev.varve.diagnostic.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Conditions that a version must all meet, such as {@code [">=1.0.0", "<2.0.0"]}. */
public final class VersionRange {
    private static final List<String> OPERATORS = List.of(">=", "<=", ">", "<", "=", "");

    private record Bound(String operator, Release limit) {
        boolean allows(Release release) {
            int order = release.compareTo(limit);
            return switch (operator) {
                case ">=" -> order >= 0;
                case "<=" -> order <= 0;
                case ">" -> order > 0;
                // Whoever stops short of 2.0.0 does not want its prereleases either.
                case "<" ->
                    order < 0 && (limit.isPrerelease() || !release.numbers().equals(limit.numbers()));
                default -> order == 0;
            };
        }
    }

    private final List<Bound> bounds;

    private VersionRange(List<Bound> bounds) {
        this.bounds = bounds;
    }

    /** Each text is one condition, or several with commas between them. */
    public static VersionRange parse(List<String> conditions) {
        List<Bound> bounds = new ArrayList<>();
        for (String text : conditions) {
            for (String condition : text.split(",")) {
                bounds.add(bound(condition.strip()));
            }
        }
        return new VersionRange(bounds);
    }

    private static Bound bound(String condition) {
        String operator =
                OPERATORS.stream().filter(condition::startsWith).findFirst().orElseThrow();
        Release limit = Release.parse(condition.substring(operator.length()).strip())
                .orElseThrow(() -> Diagnostic.of(DepsErrorCode.VERSION_INVALID, "'" + condition + "' is not a version.")
                        .withHint("Write three numbers, as in 1.2.0, or a range, as in [\">=1.2.0\", \"<2.0.0\"].")
                        .toException());
        return new Bound(operator, limit);
    }

    public boolean allows(Release release) {
        return bounds.stream().allMatch(bound -> bound.allows(release));
    }

    boolean namesPrerelease() {
        return bounds.stream().anyMatch(bound -> bound.limit().isPrerelease());
    }

    @Override
    public String toString() {
        return bounds.stream().map(bound -> bound.operator() + bound.limit()).collect(Collectors.joining(", "));
    }
}
