package dev.varve.project.deps;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.format.Json;
import dev.varve.format.Plain;
import dev.varve.project.template.BaseContext;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The package hub's catalogue, and the choice of a release from it. */
final class Hub {
    private static final String DEFAULT_ADDRESS = "https://hub.getdbt.com/";
    private static final int RELEASES_SHOWN = 10;

    /**
     * One release of a package.
     *
     * @param newer the newest usable release, if this is not it
     */
    record Choice(
            Release release,
            @Nullable Release newer,
            String projectName,
            String archive,
            List<Requirement> requirements) {}

    private final DepsHost host;
    private final Downloads downloads;
    private final boolean versionCheck;
    private final Map<String, NavigableMap<Release, Map<String, Object>>> catalogues = new HashMap<>();

    /** With {@code versionCheck}, releases that need another version of dbt are passed over. */
    Hub(DepsHost host, Downloads downloads, boolean versionCheck) {
        this.host = host;
        this.downloads = downloads;
        this.versionCheck = versionCheck;
    }

    /** The newest release that meets all requests for one package. */
    Choice choose(List<Requirement.Hub> requests) {
        Requirement.Hub first = requests.get(0);
        NavigableMap<Release, Map<String, Object>> catalogue =
                catalogues.computeIfAbsent(first.label(), name -> catalogue(first));
        boolean prereleases = first.prereleases()
                || requests.stream().anyMatch(request -> request.versions().namesPrerelease());
        List<Release> usable = new ArrayList<>();
        catalogue.descendingMap().forEach((release, details) -> {
            if ((prereleases || !release.isPrerelease()) && suitsDbtVersion(details)) {
                usable.add(release);
            }
        });
        for (Release release : usable) {
            if (requests.stream().allMatch(request -> request.versions().allows(release))) {
                Release newest = usable.get(0);
                return choice(
                        first, release, newest.equals(release) ? null : newest, Plain.map(catalogue.get(release)));
            }
        }
        throw noRelease(requests, usable, List.copyOf(catalogue.keySet()));
    }

    private Choice choice(
            Requirement.Hub request, Release release, @Nullable Release newer, Map<String, Object> details) {
        if (!(details.get("name") instanceof String name
                && Plain.map(details.get("downloads")).get("tarball") instanceof String archive)) {
            throw Downloads.failure(address(request.label()), "release " + release + " has no name or no archive")
                    .toException();
        }
        SourcePosition position = SourcePosition.of(request.label() + " " + release);
        List<Requirement> requirements = new ArrayList<>();
        for (Object entry : Plain.list(details.get("packages"))) {
            PackageEntry needed = new PackageEntry(Plain.map(entry), Plain.map(entry), position);
            if (!needed.isBundled()) {
                requirements.add(needed.lenientRequirement());
            }
        }
        return new Choice(release, newer, name, archive, requirements);
    }

    private boolean suitsDbtVersion(Map<String, Object> details) {
        if (!versionCheck) {
            return true;
        }
        try {
            List<String> conditions = Plain.strings(details.get("require_dbt_version"));
            return VersionRange.parse(conditions)
                    .allows(Release.parse(BaseContext.DBT_VERSION).orElseThrow());
        } catch (VarveException unreadable) {
            // One release with a garbled condition must not put the package's other releases out of reach.
            return true;
        }
    }

    private NavigableMap<Release, Map<String, Object>> catalogue(Requirement.Hub request) {
        Map<String, Object> answer = Plain.map(get(request.label()).orElseThrow(() -> notFound(request)));
        if (!(answer.get("versions") instanceof Map)) {
            throw Downloads.failure(address(request.label()), "the answer lists no versions")
                    .toException();
        }
        warnIfMoved(request, answer);
        NavigableMap<Release, Map<String, Object>> catalogue = new TreeMap<>();
        Plain.map(answer.get("versions"))
                .forEach((version, details) ->
                        Release.parse(version).ifPresent(release -> catalogue.put(release, Plain.map(details))));
        return catalogue;
    }

    private void warnIfMoved(Requirement.Hub request, Map<String, Object> answer) {
        String[] name = request.label().split("/");
        String moved = Objects.requireNonNullElse(answer.get("redirectnamespace"), name[0]) + "/"
                + Objects.requireNonNullElse(answer.get("redirectname"), name[1]);
        if (!moved.equals(request.label())) {
            host.warn(
                    "PackageRedirectDeprecation",
                    Diagnostic.of(DepsErrorCode.PACKAGE_MOVED, request.label() + " has moved to " + moved + ".")
                            .at(request.position())
                            .withHint("List it under the new name to get later releases."));
        }
    }

    private VarveException notFound(Requirement.Hub request) {
        List<String> known = Plain.strings(get("index").orElse(null));
        return Diagnostic.of(DepsErrorCode.PACKAGE_NOT_FOUND, "The hub has no package '" + request.label() + "'.")
                .withHint(Suggestions.hint(request.label(), known, "Check its owner and its name."))
                .toException();
    }

    private static VarveException noRelease(List<Requirement.Hub> requests, List<Release> usable, List<Release> all) {
        for (Requirement.Hub request : requests) {
            if (usable.stream().noneMatch(request.versions()::allows)) {
                String newest = usable.stream()
                        .limit(RELEASES_SHOWN)
                        .map(Release::toString)
                        .collect(Collectors.joining(", "));
                String passedOver = all.stream().anyMatch(request.versions()::allows)
                        ? "Those that match are prereleases (see install_prerelease) or need another dbt than "
                                + BaseContext.DBT_VERSION + " (see --no-version-check). "
                        : "";
                return Diagnostic.of(
                                DepsErrorCode.PACKAGE_VERSION_NOT_FOUND,
                                "No usable release of " + request.label() + " matches " + request.versions() + ".")
                        .at(request.position())
                        .withHint(
                                passedOver + (usable.isEmpty() ? "None is usable." : "The newest are " + newest + "."))
                        .toException();
            }
        }
        return Resolver.conflict(requests, request -> request.versions().toString());
    }

    private Optional<Object> get(String name) {
        Requirement.Address address = address(name);
        return downloads.get(address).map(body -> {
            try {
                return Json.parse(address.written(), new String(body, StandardCharsets.UTF_8));
            } catch (VarveException e) {
                throw Downloads.failure(address, "the answer is not JSON").toException(e);
            }
        });
    }

    private Requirement.Address address(String name) {
        String configured = host.environment().getOrDefault("DBT_PACKAGE_HUB_URL", "");
        String hub = host.environment().getOrDefault("DBT_ENGINE_PACKAGE_HUB_URL", configured);
        String base = hub.isEmpty() ? DEFAULT_ADDRESS : hub.endsWith("/") ? hub : hub + "/";
        String url = base + "api/v1/" + name + ".json";
        return new Requirement.Address(url, url.replaceFirst("//[^/]*@", "//"));
    }
}
