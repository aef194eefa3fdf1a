package dev.varve.project.parse;

import dev.varve.jinja.Values;
import dev.varve.project.config.Fields;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.config.Warnings;
import dev.varve.project.manifest.Location;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Quoting;
import dev.varve.project.manifest.Ref;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A model's place among its versions, and the warnings about deprecated ones. */
final class Versions {
    private static final String POINTER = "latest_version_pointer";

    private Versions() {}

    static Model.Versioning of(Declaration declaration) {
        return new Model.Versioning(
                declaration.version(),
                declaration.latestVersion(),
                deprecationDate(declaration.holderOf("deprecation_date")),
                null);
    }

    /** A date without an offset is in the machine's time zone, as in dbt. */
    static @Nullable OffsetDateTime deprecationDate(Fields fields) {
        if (!fields.has("deprecation_date")) {
            return null;
        }
        Object time = Times.read(fields, "deprecation_date");
        return time instanceof LocalDateTime local
                ? local.atZone(ZoneId.systemDefault()).toOffsetDateTime()
                : (OffsetDateTime) time;
    }

    /** The model with the place of the view that follows its latest version, if it is that version and has one. */
    static Model withPointer(Model model, Configs.Resolved resolved, Workspace workspace) {
        if (!model.isLatestVersion() || model.isEphemeral()) {
            return model;
        }
        boolean enabled = workspace.flag(POINTER + "_enabled_by_default", false);
        String alias = model.name();
        Fields setting = resolved.setting(POINTER, Wording.of(model), model.position());
        if (setting.get(POINTER) instanceof Map) {
            Fields pointer = setting.mapping(POINTER).only(List.of("enabled", "alias"));
            enabled = pointer.flag("enabled", enabled);
            alias = pointer.text("alias", alias);
        } else {
            enabled = setting.flag(POINTER, enabled);
        }
        // A version whose own alias is the pointer's name needs no view to be found under it.
        if (!enabled || alias.equals(model.alias())) {
            return model;
        }
        Location pointer = workspace.locator().relation(model.database(), model.schema(), alias, Quoting.UNSET);
        return new Model(
                model.core(),
                model.contract(),
                model.constraints(),
                new Model.Versioning(model.version(), model.latestVersion(), model.deprecationDate(), pointer),
                model.primaryKey(),
                model.timeSpine());
    }

    static void warnOfDeprecations(Manifest manifest, Instant now, Warnings warnings) {
        for (Model model : manifest.all(Model.class)) {
            OffsetDateTime date = model.deprecationDate();
            if (date != null && !model.isExternal() && date.toInstant().isBefore(now)) {
                warnings.add(
                        "DeprecatedModel",
                        ProjectErrorCode.MODEL_DEPRECATED.at(
                                Objects.requireNonNullElse(model.properties().position(), model.position()),
                                Wording.the(model) + " passed its deprecation date on " + Values.str(date),
                                "Disable or remove it once nothing reads it."));
            }
            for (String parentId : model.dependsOn().nodes()) {
                if (manifest.get(parentId) instanceof Model parent && parent.deprecationDate() != null) {
                    warnOfReader(model, parent, parent.deprecationDate(), now, warnings);
                }
            }
        }
    }

    private static void warnOfReader(Model reader, Model parent, OffsetDateTime date, Instant now, Warnings warnings) {
        boolean past = date.toInstant().isBefore(now);
        String hint = parent.version() == null || parent.isLatestVersion()
                ? "Ask its owner what replaces it."
                : "Move to the latest version: "
                        + new Ref(
                                parent.name(),
                                parent.isExternal() ? parent.packageName() : null,
                                parent.latestVersion())
                        + ".";
        warnings.add(
                past ? "DeprecatedReference" : "UpcomingReferenceDeprecation",
                ProjectErrorCode.MODEL_DEPRECATED.at(
                        Linker.mentionOf(parent.name(), reader),
                        Wording.the(reader) + " reads " + Wording.of(parent) + ", which " + (past ? "was" : "will be")
                                + " deprecated on " + Values.str(date),
                        hint));
    }
}
