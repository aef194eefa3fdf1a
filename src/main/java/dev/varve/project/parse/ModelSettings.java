package dev.varve.project.parse;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.format.Plain;
import dev.varve.project.config.Fields;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.manifest.ColumnInfo;
import dev.varve.project.manifest.Identity;
import dev.varve.project.manifest.NodeConfig;
import dev.varve.project.manifest.Properties;
import dev.varve.project.manifest.ResourceType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks the settings of a model that depend on each other. */
final class ModelSettings {
    private static final List<String> OWN_SETTINGS = List.of("contract", "accepted_breaks");

    private ModelSettings() {}

    static NodeConfig finish(Identity model, Configs.Resolved resolved) {
        NodeConfig config = resolved.config();
        setting(model, resolved, "on_error").choice("on_error", List.of("skip_children", "continue"));
        if (config.get("freshness") != null) {
            config = config.with(
                    "freshness", freshness(setting(model, resolved, "freshness").mapping("freshness")));
        }
        if (!config.enabled()) {
            return config;
        }
        if (config.meta().get("varve") != null) {
            checkOwnSettings(setting(model, resolved, "meta").mapping("meta").mapping("varve"), model, resolved);
        }
        if (config.materialized().equals("ephemeral") && "public".equals(config.get("access"))) {
            throw ProjectErrorCode.ACCESS_DENIED.error(
                    resolved.position("access", model.position()),
                    "The model '" + model.name() + "' is ephemeral, so it cannot be public",
                    "Materialize it as a view or a table, or make it protected.");
        }
        return config.isMicrobatch() ? config.with("begin", checkMicrobatch(model, resolved)) : config;
    }

    /** A misspelt key would otherwise leave a promise unmade without a word. */
    private static void checkOwnSettings(Fields settings, Identity model, Configs.Resolved resolved) {
        for (String key : settings.values().keySet()) {
            if (!OWN_SETTINGS.contains(key)) {
                throw ProjectErrorCode.INVALID_SETTING.error(
                        resolved.position("meta", model.position()),
                        "meta.varve of the model '" + model.name() + "' has the unknown key '" + key + "'",
                        Suggestions.hint(
                                key, OWN_SETTINGS, "Its keys are " + String.join(" and ", OWN_SETTINGS) + "."));
            }
        }
    }

    /** Gives {@code begin} as a time. */
    private static Object checkMicrobatch(Identity model, Configs.Resolved resolved) {
        try {
            setting(model, resolved, "event_time").requiredText("event_time");
            setting(model, resolved, "batch_size")
                    .requiredChoice("batch_size", List.of("hour", "day", "month", "year"));
            setting(model, resolved, "lookback").integer("lookback");
            setting(model, resolved, "concurrent_batches").flag("concurrent_batches");
            return Times.read(setting(model, resolved, "begin"), "begin");
        } catch (VarveException e) {
            Diagnostic fault = e.diagnostic();
            throw Diagnostic.of(ProjectErrorCode.INVALID_MICROBATCH, fault.message())
                    .at(fault.position())
                    .withHint(
                            "A microbatch model needs event_time (a column), begin (a date) and batch_size (hour, day, month or year).")
                    .toException(e);
        }
    }

    private static Fields setting(Identity model, Configs.Resolved resolved, String key) {
        return resolved.setting(key, Wording.of(ResourceType.MODEL, model.name()), model.position());
    }

    private static @Nullable Map<String, Object> freshness(Fields freshness) {
        if (!freshness.has("build_after")) {
            return null;
        }
        Fields after = freshness.mapping("build_after");
        if (after.has("count") != after.has("period")) {
            throw freshness.invalid("build_after", "needs both 'count' and 'period'", "Add the one that is missing.");
        }
        return Plain.mapOf(
                "build_after",
                Plain.mapOf(
                        "count", after.integer("count"),
                        "period", after.choice("period", FreshnessRules.PERIODS),
                        "updates_on",
                                Objects.requireNonNullElse(after.choice("updates_on", List.of("any", "all")), "any")));
    }

    static @Nullable Map<String, Object> timeSpine(Declaration declaration, Properties properties) {
        Fields model = declaration.entry().fields();
        if (!model.has("time_spine") || !Objects.equals(declaration.version(), declaration.latestVersion())) {
            return null;
        }
        Fields spine = model.mapping("time_spine");
        String standard = spine.requiredText("standard_granularity_column");
        ColumnInfo column = properties.columns().get(standard);
        if (column == null || column.granularity() == null) {
            throw spine.invalid(
                    "standard_granularity_column",
                    "must name a column that has a granularity",
                    "List '" + standard + "' under 'columns', with 'granularity: day' or the like.");
        }
        List<Object> custom = new ArrayList<>();
        for (Fields granularity : spine.mappings("custom_granularities")) {
            String name = granularity.text("column_name", granularity.name());
            if (!properties.columns().containsKey(name)) {
                throw spine.invalid(
                        "custom_granularities", "names the unknown column '" + name + "'", "List it under 'columns'.");
            }
            custom.add(Plain.mapOf("name", granularity.name(), "column_name", granularity.text("column_name")));
        }
        return Plain.mapOf("standard_granularity_column", standard, "custom_granularities", custom);
    }
}
