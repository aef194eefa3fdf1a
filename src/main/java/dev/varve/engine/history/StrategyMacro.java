package dev.varve.engine.history;

import dev.varve.engine.context.NodeContext;
import dev.varve.engine.materialize.Build;
import dev.varve.format.Plain;
import dev.varve.history.HistoryErrorCode;
import dev.varve.history.Rules;
import dev.varve.history.Strategy;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.Values;
import java.util.List;
import java.util.Map;

/** Calls a strategy that a user has written as a macro, or one of the built-in ones that they have overridden. */
final class StrategyMacro {
    private StrategyMacro() {}

    static boolean isOverridden(Build build) {
        String strategy = build.node().config().string("strategy");
        NodeContext context = build.context();
        return context.overrideOf("snapshot_" + strategy + "_strategy").isPresent()
                || ("check".equals(strategy)
                        && context.overrideOf("snapshot_check_all_get_existing_columns")
                                .isPresent());
    }

    static Rules rules(Build build, String clock, boolean tableExists) {
        NodeContext context = build.context();
        String name = build.node().config().string("strategy");
        Object model = context.get("model");
        Arguments arguments = Arguments.of(
                model, Strategy.Custom.STORED, Strategy.Custom.SOURCE, Values.attribute(model, "config"), tableExists);
        Map<String, Object> given =
                Plain.map(Values.plain(Values.call(context.callMacro("strategy_dispatch", name), arguments)));
        for (String part : List.of("unique_key", "updated_at", "row_changed", "scd_id")) {
            if (!Values.isTrue(given.get(part))) {
                throw HistoryErrorCode.SNAPSHOT_INVALID_SETTING.refusal(
                        "The macro of the strategy '" + name + "' returned no " + part + ".",
                        "It must return a dict with unique_key, updated_at, row_changed and scd_id.");
            }
        }
        String updatedAt = Values.str(given.get("updated_at")).strip();
        Strategy strategy = new Strategy.Custom(
                updatedAt.equals(clock) ? null : updatedAt,
                Values.str(given.get("row_changed")),
                Values.str(given.get("scd_id")));
        return SnapshotRules.of(
                build.node().config(),
                Plain.strings(given.get("unique_key")),
                strategy,
                SnapshotRules.hardDeletes(given));
    }
}
