package dev.varve.project.deps;

import java.util.List;
import java.util.Map;

/** A step of {@code deps}, with the name, code and data of dbt's event for it. */
public record Progress(String name, String code, String text, Map<String, ?> data) {
    static Progress noPackages() {
        return new Progress("DepsNoPackagesFound", "M013", "The project lists no packages.", Map.of());
    }

    static Progress installing(String label) {
        return new Progress("DepsStartPackageInstall", "M014", "Installing " + label, Map.of("package_name", label));
    }

    static Progress fetched(String version) {
        return new Progress("DepsInstallInfo", "M015", "  " + version, Map.of("version_name", version));
    }

    static Progress newerRelease(Release latest) {
        return new Progress(
                "DepsUpdateAvailable",
                "M016",
                "  the newest release is " + latest,
                Map.of("version_latest", latest.toString()));
    }

    static Progress outdated(List<String> packages) {
        String text = "Newer releases exist of " + String.join(", ", packages)
                + ". Run 'deps --upgrade', after widening their versions if need be.";
        return new Progress("DepsNotifyUpdatesAvailable", "M019", text, Map.of("packages", packages));
    }

    static Progress locked(String file) {
        return new Progress("DepsLockUpdating", "M031", "Wrote " + file, Map.of("lock_filepath", file));
    }

    static Progress added(String name, String version, String file) {
        return new Progress(
                "DepsAddPackage",
                "M032",
                "Added " + name + " to " + file,
                Map.of("package_name", name, "version", version, "packages_filepath", file));
    }
}
