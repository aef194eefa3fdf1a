package dev.varve.engine.release;

import dev.varve.contract.release.ReleaseErrorCode;
import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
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

    /**
     * The earlier project's folder, with the packages that are installed now. A local package that lies in the same
     * repository is taken from the commit as well.
     */
    Path checkOut(Path project, String packagesFolder) {
        try {
            Path earlier = scratch.resolve("project");
            if (!export(project.toRealPath(), earlier) || !Files.exists(earlier.resolve("dbt_project.yml"))) {
                throw unavailable(
                        "At '" + ref + "' there is no dbt_project.yml in " + project + ".", "Name a later commit.");
            }
            Path packages = earlier.resolve(packagesFolder).normalize();
            if (packages.startsWith(earlier) && !Files.exists(packages, LinkOption.NOFOLLOW_LINKS)) {
                Files.createDirectories(packages);
                for (Path installed : folders(project.resolve(packagesFolder))) {
                    Path copy = packages.resolve(installed.getFileName());
                    if (!Files.isSymbolicLink(installed) || !export(installed.toRealPath(), copy)) {
                        Files.createSymbolicLink(copy, installed.toRealPath());
                    }
                }
            }
            return earlier;
        } catch (IOException e) {
            throw Diagnostic.of(
                            StandardErrorCode.FILE_ACCESS,
                            "Cannot write the project as it was at '" + ref + "': " + e.getMessage())
                    .toException(e);
        }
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
        Git.Result written = git.run(ownIndex, "checkout-index", "--all", "--prefix=" + destination + "/");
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
