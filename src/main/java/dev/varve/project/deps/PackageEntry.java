package dev.varve.project.deps;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.format.Json;
import dev.varve.format.Plain;
import dev.varve.project.config.BundledPackages;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One item under {@code packages:}, as written and as rendered, not yet checked. */
record PackageEntry(Map<String, Object> written, Map<String, Object> rendered, SourcePosition position) {
    /** Where a package can come from: the key that says so, and the keys that may go with it. */
    private enum Origin {
        HUB("package"),
        GIT("git"),
        TARBALL("tarball"),
        LOCAL("local");

        private final String key;

        Origin(String key) {
            this.key = key;
        }

        List<String> keys() {
            return switch (this) {
                case HUB -> List.of(key, "version", "install_prerelease", "install-prerelease", "name");
                case GIT -> List.of(key, "revision", "subdirectory", "warn-unpinned", "warn_unpinned", "name");
                case TARBALL, LOCAL -> List.of(key, "name");
            };
        }
    }

    boolean isBundled() {
        return BundledPackages.namedBy(rendered, position).isPresent();
    }

    Requirement requirement() {
        Origin origin = origin();
        for (String key : rendered.keySet()) {
            if (!origin.keys().contains(key)) {
                throw invalid(
                        "A '" + origin.key + "' entry has no key '" + key + "'.",
                        Suggestions.hint(key, origin.keys(), "Its keys are " + String.join(", ", origin.keys()) + "."));
            }
        }
        return lenientRequirement();
    }

    /** For the hub's own lists, which may gain keys that Varve does not know. */
    Requirement lenientRequirement() {
        return switch (origin()) {
            case HUB -> hub();
            case GIT ->
                new Requirement.Git(
                        address("git"),
                        text("revision"),
                        text("subdirectory"),
                        !"false".equalsIgnoreCase(either("warn-unpinned", "warn_unpinned")),
                        position);
            case TARBALL -> new Requirement.Tarball(address("tarball"), required("name"), position);
            case LOCAL -> new Requirement.Local(required("local"), position);
        };
    }

    /** The entry as dbt hashes it for the lock file: with its defaults, and with keys in order. */
    String canonicalText() {
        Map<String, @Nullable Object> fields = new TreeMap<>(rendered);
        fields.put("unrendered", new TreeMap<>(written));
        fields.remove("name", null);
        if (origin() == Origin.HUB) {
            fields.putIfAbsent("install_prerelease", false);
        } else if (origin() == Origin.GIT) {
            for (String key : List.of("revision", "subdirectory", "warn-unpinned")) {
                fields.putIfAbsent(key, null);
            }
        }
        return Json.text(fields);
    }

    /** The last name in the package's address, which is the same whether it comes from the hub or from git. */
    String shortName() {
        String address = String.valueOf(rendered.get(origin().key)).replaceFirst("(\\.git|\\.tar\\.gz|/)$", "");
        return address.substring(address.lastIndexOf('/') + 1).replace('-', '_');
    }

    private Origin origin() {
        List<String> keys = new ArrayList<>();
        for (Origin origin : Origin.values()) {
            if (rendered.containsKey(origin.key)) {
                return origin;
            }
            keys.add(origin.key);
        }
        if (rendered.containsKey("private")) {
            throw Diagnostic.of(StandardErrorCode.NOT_SUPPORTED, "A 'private' package needs dbt's hosted service.")
                    .at(position)
                    .withHint("List it as a 'git' package, with a token from a DBT_ENV_SECRET_ variable.")
                    .toException();
        }
        String first = rendered.keySet().stream().findFirst().orElse("");
        throw invalid(
                "This entry does not say where its package comes from.",
                Suggestions.hint(first, keys, "Start it with one of " + String.join(", ", keys) + "."));
    }

    private Requirement hub() {
        String name = required("package");
        if (!name.matches("[\\w-][\\w.-]*/[\\w-][\\w.-]*")) {
            throw invalid("'" + name + "' is not a name on the hub.", "Write OWNER/NAME, as in dbt-labs/dbt_utils.");
        }
        List<String> versions = Plain.strings(rendered.get("version"));
        if (versions.isEmpty()) {
            throw invalid("'" + name + "' has no version.", "Add one, as in version: [\">=1.0.0\", \"<2.0.0\"].");
        }
        try {
            boolean prereleases = "true".equalsIgnoreCase(either("install_prerelease", "install-prerelease"));
            return new Requirement.Hub(name, VersionRange.parse(versions), prereleases, position);
        } catch (VarveException e) {
            throw e.diagnostic().at(position).toException(e);
        }
    }

    private Requirement.Address address(String key) {
        return new Requirement.Address(required(key), String.valueOf(written.get(key)));
    }

    private String required(String key) {
        String value = text(key);
        if (value == null) {
            throw invalid("This entry needs a value for '" + key + "'.", "If a variable gives it, see that it is set.");
        }
        return value;
    }

    private @Nullable String either(String key, String otherSpelling) {
        return text(rendered.containsKey(key) ? key : otherSpelling);
    }

    private @Nullable String text(String key) {
        Object value = rendered.get(key);
        return value == null || value.equals("") ? null : value.toString();
    }

    private VarveException invalid(String message, String hint) {
        return Diagnostic.of(DepsErrorCode.PACKAGES_FILE_INVALID, message)
                .at(position)
                .withHint(hint)
                .toException();
    }
}
