package dev.varve.project.deps;

import dev.varve.format.WholeFile;
import dev.varve.project.config.ProjectSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The {@code deps} command. Everything is fetched before any file of the project changes. */
public final class Deps {
    /**
     * What the command line asks for.
     *
     * @param upgrade resolve again even if the lock file is current
     * @param lockOnly write the lock file and install nothing
     * @param versionCheck pass over releases that need another version of dbt
     */
    public record Options(
            boolean upgrade,
            boolean lockOnly,
            boolean versionCheck,
            @Nullable NewPackage added) {}

    private final ProjectSettings project;
    private final Options options;
    private final DepsHost host;

    public Deps(ProjectSettings project, Options options, DepsHost host) {
        this.project = project;
        this.options = options;
        this.host = host;
    }

    public void run() {
        PackageList list = PackageList.of(project.root(), "");
        NewPackage added = options.added();
        if (added != null) {
            list = added.addTo(list, list.entries(host.context()));
        }
        Path installPath = project.root().resolve(project.paths().packagesInstall());
        try (InstallFolder folder = new InstallFolder(installPath.normalize())) {
            folder.refuseToDelete(project.root(), "the project");
            for (String models : project.paths().models()) {
                folder.refuseToDelete(project.root().resolve(models), "the project's models");
            }
            update(list, folder);
        }
    }

    private void update(PackageList list, InstallFolder folder) {
        List<PackageEntry> entries = list.entries(host.context());
        List<Requirement> listed = PackageList.requirements(entries);
        String hash = PackageList.hash(entries);
        PackageList lock = options.upgrade() ? null : PackageList.read(project.root(), LockFile.NAME, "");
        Resolver resolver =
                new Resolver(new Fetcher(project.root(), folder, host, options.versionCheck()), project.name());
        List<Pinned> packages;
        String newLock = null;
        if (lock != null && hash.equals(lock.document().get(LockFile.HASH))) {
            List<Requirement> locked = PackageList.requirements(lock.entries(host.context()));
            packages = options.lockOnly() ? List.of() : resolver.resolveLocked(locked);
        } else {
            packages = resolver.resolve(listed);
            if (!listed.isEmpty() || Files.exists(project.root().resolve(LockFile.NAME))) {
                newLock = LockFile.text(packages, hash, host);
            }
        }
        if (entries.isEmpty()) {
            host.report(Progress.noPackages());
        }
        Map<String, Path> staged = options.lockOnly() ? Map.of() : stage(packages, folder);
        host.checkCancelled();
        writeLists(list, newLock);
        if (!options.lockOnly()) {
            folder.replaceWith(staged);
            reportOutdated(packages);
        }
    }

    private Map<String, Path> stage(List<Pinned> packages, InstallFolder folder) {
        Map<String, Path> staged = new LinkedHashMap<>();
        for (Pinned pinned : packages) {
            host.report(Progress.installing(pinned.requirement().label()));
            Path files = pinned.folder().get();
            staged.put(
                    pinned.name(), pinned.requirement() instanceof Requirement.Local ? folder.newLink(files) : files);
            host.report(Progress.fetched(pinned.version()));
            if (pinned.newer() != null) {
                host.report(Progress.newerRelease(pinned.newer()));
            }
        }
        return staged;
    }

    private void writeLists(PackageList list, @Nullable String newLock) {
        NewPackage added = options.added();
        if (added != null) {
            WholeFile.write(list.file(), list.text());
            host.report(Progress.added(added.name(), added.version(), list.shownAs()));
        }
        if (newLock != null) {
            WholeFile.write(project.root().resolve(LockFile.NAME), newLock);
            host.report(Progress.locked(LockFile.NAME));
        }
    }

    private void reportOutdated(List<Pinned> packages) {
        List<String> outdated = new ArrayList<>();
        for (Pinned pinned : packages) {
            if (pinned.newer() != null) {
                outdated.add(pinned.requirement().label());
            }
        }
        if (!outdated.isEmpty()) {
            host.report(Progress.outdated(outdated));
        }
    }
}
