package dev.varve.engine.release;

import dev.varve.contract.release.ReleaseErrorCode;
import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.invocation.Invocation;
import dev.varve.project.git.Git;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Writes a project as it was at a commit into a scratch folder. It goes through an index of its own, so neither the
 * working tree nor the repository's index is touched.
 */
final class GitRevision {
    private static final String COPIES = "files";

    private final String ref;
    private final Path scratch;
    private final Path top;
    private final Git git;
    private final String commit;

    GitRevision(Invocation invocation, String ref, Path scratch) {
        this.ref = ref;
        this.scratch = scratch;
        Path project = invocation.flags().projectDirectory();
        Git.Result found = new Git(project, invocation.environment(), scratch, invocation.cancellation()::check)
                .run("rev-parse", "--show-toplevel");
        if (!found.succeeded()) {
            throw unavailable(
                    "git finds no repository at " + project + ": " + found.text(), "Compare with --state DIR instead.");
        }
        top = Path.of(found.text());
        git = new Git(top, invocation.environment(), scratch, invocation.cancellation()::check);
        Git.Result resolved = git.run("rev-parse", "--verify", "--quiet", "--end-of-options", ref + "^{commit}");
        if (!resolved.succeeded()) {
            throw unavailable(
                    "'" + ref + "' is not a branch, tag or commit of the repository at " + top + ".",
                    "A shallow clone in CI may lack it: fetch it first, as with `git fetch origin main`, and name origin/main.");
        }
        commit = resolved.text();
    }

    /** The earlier project's folder. It keeps its whole path below the scratch folder, so that {@code ..} leads somewhere. */
    Path checkOut(Path project) throws IOException {
        Path earlier = copyOf(project.toRealPath());
        if (!export(project.toRealPath(), earlier) || !Files.exists(earlier.resolve("dbt_project.yml"))) {
            throw unavailable(
                    "At '" + ref + "' there is no dbt_project.yml in " + project + ".", "Name a later commit.");
        }
        return earlier;
    }

    /** Adds the packages that are installed now. A local one that lies in the same repository is taken from the commit. */
    void addPackages(Path installedNow, Path packages) throws IOException {
        if (isAbsent(packages)) {
            Files.createDirectories(packages);
            for (Path installed : folders(installedNow)) {
                Path copy = packages.resolve(installed.getFileName());
                if (!Files.isSymbolicLink(installed) || !export(installed.toRealPath(), copy)) {
                    Files.createSymbolicLink(copy, installed.toRealPath());
                }
            }
        }
    }

    /** Adds a folder that the earlier project names outside its own, if the commit has it. */
    void addFolder(Path copy) {
        if (isAbsent(copy)) {
            export(originalOf(copy), copy);
        }
    }

    /** Adds a file that no commit holds, such as another project's manifest, as it is now. */
    void addPresentFile(Path copy) throws IOException {
        if (isAbsent(copy)) {
            Files.createDirectories(copy.getParent());
            Files.createSymbolicLink(copy, originalOf(copy));
        }
    }

    /** Whether the path is one of the scratch folder's, and nothing is there yet. */
    private boolean isAbsent(Path path) {
        return path.startsWith(scratch.resolve(COPIES)) && !Files.exists(path, LinkOption.NOFOLLOW_LINKS);
    }

    private Path copyOf(Path original) {
        return scratch.resolve(COPIES).resolve(top.getRoot().relativize(original));
    }

    private Path originalOf(Path copy) {
        return top.getRoot().resolve(scratch.resolve(COPIES).relativize(copy));
    }

    private static List<Path> folders(Path parent) throws IOException {
        if (!Files.isDirectory(parent)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(parent)) {
            return entries.filter(Files::isDirectory).toList();
        }
    }

    /** False where the commit has no such folder. */
    private boolean export(Path folder, Path destination) {
        Map<String, String> ownIndex =
                Map.of("GIT_INDEX_FILE", scratch.resolve("index").toString());
        String tree = commit + ":" + top.relativize(folder).toString().replace('\\', '/');
        if (!folder.startsWith(top)
                || !git.run(ownIndex, "read-tree", "--no-sparse-checkout", tree).succeeded()) {
            return false;
        }
        Git.Result written = git.run(ownIndex, "checkout-index", "--all", "--force", "--prefix=" + destination + "/");
        if (!written.succeeded()) {
            throw unavailable("git cannot read '" + ref + "': " + written.text(), "Compare with --state DIR instead.");
        }
        return true;
    }

    private static VarveException unavailable(String message, String hint) {
        return Diagnostic.of(ReleaseErrorCode.NO_EARLIER_RELEASE, message)
                .withHint(hint)
                .toException();
    }
}
