package dev.varve.project.parse;

import dev.varve.project.config.Fields;
import dev.varve.project.manifest.Freshness;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Works out the freshness that a source table inherits. */
final class FreshnessRules {
    static final List<String> PERIODS = List.of("minute", "hour", "day");

    private static final String KEY = "freshness";
    private static final Freshness UNSET = new Freshness(null, null, null);

    private FreshnessRules() {}

    /**
     * Each mapping's {@code freshness} replaces the parts that it sets, and null switches off all that came before.
     *
     * @param holders from the most general
     */
    static @Nullable Freshness inherit(List<Fields> holders) {
        Freshness inherited = UNSET;
        for (Fields holder : holders) {
            if (holder.isNull(KEY)) {
                inherited = null;
            } else if (holder.has(KEY)) {
                Fields own = holder.mapping(KEY).only(List.of("warn_after", "error_after", "filter"));
                Freshness earlier = Objects.requireNonNullElse(inherited, UNSET);
                inherited = new Freshness(
                        threshold(own, "warn_after", earlier.warnAfter()),
                        threshold(own, "error_after", earlier.errorAfter()),
                        own.has("filter") ? own.text("filter") : earlier.filter());
            }
        }
        return inherited;
    }

    private static Freshness.@Nullable Threshold threshold(
            Fields freshness, String key, Freshness.@Nullable Threshold inherited) {
        if (freshness.isNull(key)) {
            return null;
        }
        Fields own = freshness.mapping(key).only(List.of("count", "period"));
        Long count = own.integer("count");
        String period = own.choice("period", PERIODS);
        return count != null && period != null ? new Freshness.Threshold(count, period) : inherited;
    }
}
