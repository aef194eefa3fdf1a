package dev.varve.project;

import dev.varve.diagnostic.VarveException;
import dev.varve.project.config.Fields;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.config.ProjectSettings;
import dev.varve.project.config.SettingsFile;
import dev.varve.project.deps.Release;
import dev.varve.project.deps.VersionRange;
import dev.varve.project.template.BaseContext;

/** Checks a project's {@code require-dbt-version} against the release of dbt that Varve follows. */
final class RequiredVersion {
    private static final String KEY = "require-dbt-version";

    private RequiredVersion() {}

    static void check(ProjectSettings settings) {
        Fields fields = new Fields(settings.rendered(), SettingsFile.NAME);
        if (!fields.has(KEY)) {
            return;
        }
        VersionRange range;
        try {
            range = VersionRange.parse(fields.texts(KEY));
        } catch (VarveException e) {
            throw e.diagnostic().orAt(fields.position(KEY)).toException(e);
        }
        if (!range.allows(Release.parse(BaseContext.DBT_VERSION).orElseThrow())) {
            throw ProjectErrorCode.DBT_VERSION_MISMATCH.error(
                    fields.position(KEY),
                    "The project '" + settings.name() + "' requires dbt " + range + ", and Varve behaves as dbt "
                            + BaseContext.DBT_VERSION,
                    "Widen " + KEY + ", or pass --no-version-check to go on anyway.");
        }
    }
}
