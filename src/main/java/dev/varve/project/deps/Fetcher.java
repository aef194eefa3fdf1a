package dev.varve.project.deps;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.VarveException;
import dev.varve.format.Plain;
import dev.varve.format.Yaml;
import dev.varve.project.config.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns the requests for one package into one version of it, from wherever it comes. */
final class Fetcher {
    static final String PROJECT_FILE = "dbt_project.yml";

    private static final String DEFAULT_REVISION = "HEAD";
    private static final List<String> MOVING_REVISIONS = List.of(DEFAULT_REVISION, "main", "master");

    private final Path projectRoot;
    private final InstallFolder installFolder;
    private final DepsHost host;
    private final Downloads downloads;
    private final Hub hub;
    private final Map<String, Pinned> fetched = new HashMap<>();

    Fetcher(Path projectRoot, InstallFolder installFolder, DepsHost host, boolean versionCheck) {
        this.projectRoot = projectRoot;
        this.installFolder = installFolder;
        this.host = host;
        this.downloads = new Downloads(host);
        this.hub = new Hub(host, downloads, versionCheck);
    }

    /** All requests have the same {@link Requirement#key()}. */
    Pinned pin(List<Requirement> requests) {
        host.checkCancelled();
        Requirement first = requests.get(0);
        try {
            if (first instanceof Requirement.Hub) {
                return fromHub(
                        requests.stream().map(Requirement.Hub.class::cast).toList());
            } else if (first instanceof Requirement.Git) {
                return fromGit(
                        requests.stream().map(Requirement.Git.class::cast).toList());
            } else if (first instanceof Requirement.Tarball tarball) {
                return fetched.computeIfAbsent(tarball.key(), key -> fromTarball(tarball));
            }
            Path folder = projectRoot.resolve(first.label()).normalize();
            installFolder.refuseToDelete(folder, "the local package " + first.label());
            return inFolder(first, null, "linked from " + folder, Map.of("local", first.label()), folder);
        } catch (VarveException e) {
            throw e.diagnostic().orAt(first.position()).toException(e);
        }
    }

    private Pinned fromHub(List<Requirement.Hub> requests) {
        Requirement.Hub first = requests.get(0);
        Hub.Choice choice = hub.choose(requests);
        Requirement.Address archive = new Requirement.Address(choice.archive(), choice.archive());
        return new Pinned(
                first,
                folderName(choice.projectName(), first),
                "version " + choice.release(),
                Map.of("package", first.label(), "version", choice.release().toString()),
                choice.newer(),
                choice::requirements,
                () -> requireProject(first, download(first, archive)));
    }

    private Pinned fromGit(List<Requirement.Git> requests) {
        List<Requirement.Git> naming =
                requests.stream().filter(request -> request.revision() != null).toList();
        if (naming.stream().map(Requirement.Git::revision).distinct().count() > 1) {
            throw Resolver.conflict(naming, request -> "revision " + request.revision());
        }
        Requirement.Git first = requests.get(0);
        String revision = naming.isEmpty()
                ? DEFAULT_REVISION
                : Objects.requireNonNull(naming.get(0).revision());
        boolean warn = requests.stream().allMatch(Requirement.Git::warnUnpinned);
        return fetched.computeIfAbsent(first.key() + " " + revision, key -> checkOut(first, revision, warn));
    }

    private Pinned checkOut(Requirement.Git request, String revision, boolean warnUnpinned) {
        GitCheckout checkout = GitCheckout.fetch(request, revision, projectRoot, installFolder.newScratch(), host);
        if (warnUnpinned && MOVING_REVISIONS.contains(revision)) {
            host.warn(
                    "DepsUnpinned",
                    Diagnostic.of(
                                    DepsErrorCode.PACKAGE_UNPINNED,
                                    request.label() + " follows '" + revision + "', which moves with every commit.")
                            .at(request.position())
                            .withHint("Give a tag or a commit as its revision, or set warn-unpinned: false."));
        }
        Map<String, String> lockFields =
                new HashMap<>(Map.of("git", request.address().written(), "revision", checkout.commit()));
        Path folder = checkout.files();
        if (request.subdirectory() != null) {
            lockFields.put("subdirectory", request.subdirectory());
            folder = InstallFolder.real(folder.resolve(request.subdirectory()));
            if (!folder.startsWith(InstallFolder.real(checkout.files()))) {
                throw invalid("The subdirectory '" + request.subdirectory() + "' lies outside its repository.");
            }
        }
        return inFolder(request, null, "commit " + checkout.commit(), lockFields, folder);
    }

    private Pinned fromTarball(Requirement.Tarball request) {
        Requirement.Address address = request.address();
        Map<String, String> lockFields = Map.of("tarball", address.written());
        return inFolder(request, request.label(), "from " + address, lockFields, download(request, address));
    }

    private Path download(Requirement request, Requirement.Address address) {
        byte[] archive = downloads
                .get(address)
                .orElseThrow(() ->
                        Downloads.failure(address, "there is no such file").toException());
        return Archive.unpack(request.label(), archive, installFolder.newScratch());
    }

    /** Without a name, the package takes that of its project. */
    private Pinned inFolder(
            Requirement request, @Nullable String name, String version, Map<String, String> lockFields, Path folder) {
        String prefix = request.label().replaceFirst("/*$", "/");
        String settings = TextFiles.read(requireProject(request, folder).resolve(PROJECT_FILE), prefix + PROJECT_FILE);
        Object chosen = name != null
                ? name
                : Plain.map(Yaml.parse(prefix + PROJECT_FILE, settings)).get("name");
        return new Pinned(
                request,
                folderName(chosen, request),
                version,
                lockFields,
                null,
                () -> PackageList.requirements(PackageList.of(folder, prefix).entries(host.context())),
                () -> folder);
    }

    private static Path requireProject(Requirement request, Path folder) {
        if (!Files.isRegularFile(folder.resolve(PROJECT_FILE))) {
            String where = request instanceof Requirement.Local ? folder.toString() : request.label();
            throw invalid("There is no " + PROJECT_FILE + " in " + where + ".");
        }
        return folder;
    }

    /** The name comes from outside and becomes a path, so it must be one plain name. */
    private static String folderName(@Nullable Object name, Requirement request) {
        if (name instanceof String text && text.matches("(?U)\\w[\\w.-]*") && !text.startsWith("__")) {
            return text;
        }
        throw invalid(request.label() + (name == null ? " has no name." : " cannot be installed as '" + name + "'."));
    }

    private static VarveException invalid(String message) {
        return Diagnostic.of(DepsErrorCode.PACKAGE_INVALID, message)
                .withHint("A package is a folder with a " + PROJECT_FILE + ", and its name is one word.")
                .toException();
    }
}
