package dev.varve.engine.invocation;

import java.util.Objects;

/** The version of Varve, and the release of dbt whose projects it runs. */
public final class Version {
    /** What templates, artifacts and version checks see as dbt's version. */
    public static final String DBT = "1.11.7";

    private Version() {}

    /** Read from the jar's manifest, which classes that run from a folder do not have. */
    public static String varve() {
        return Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "dev");
    }
}
