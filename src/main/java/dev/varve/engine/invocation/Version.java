package dev.varve.engine.invocation;

import dev.varve.project.template.BaseContext;
import java.io.File;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The version of Varve, and the release of dbt whose projects it runs. */
public final class Version {
    /** What templates, artifacts and version checks see as dbt's version. */
    public static final String DBT = BaseContext.DBT_VERSION;

    private Version() {}

    /** Read from the jar's manifest, which classes that run from a folder do not have. */
    public static String varve() {
        return Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "dev");
    }

    /** Differs between any two builds, even of one version. Classes that run from a folder are one build per process. */
    public static String build() {
        String path = Version.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .getPath();
        File jar = new File(URLDecoder.decode(path.replace("+", "%2B"), StandardCharsets.UTF_8));
        return jar.isFile()
                ? varve() + " " + jar.length() + " " + jar.lastModified()
                : ProcessHandle.current().pid() + " "
                        + ProcessHandle.current().info().startInstant();
    }
}
