package dev.varve.project.deps;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * One commit of a repository, fetched with the {@code git} command so that the user's keys and credential helpers
 * apply. The repository's own folder lies beside the files, so no address with a token in it is installed with them.
 */
record GitCheckout(Path files, String commit) {
    /** Set when {@code deps} runs in a git hook, where they would turn git on the user's own repository. */
    private static final List<String> REPOSITORY_VARIABLES =
            List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR");

    static GitCheckout fetch(Requirement.Git wanted, String revision, Path projectRoot, Path scratch, DepsHost host) {
        try {
            Path files = Files.createDirectory(scratch.resolve("files"));
            Command git = new Command(wanted, revision, projectRoot, scratch, host);
            git.run("init", "--quiet");
            git.run("fetch", "--quiet", "--depth=1", "--", wanted.address().rendered(), revision);
            git.run("reset", "--quiet", "--hard", "FETCH_HEAD");
            return new GitCheckout(files, git.run("rev-parse", "HEAD"));
        } catch (IOException e) {
            throw Diagnostic.of(DepsErrorCode.PACKAGE_GIT_FAILED, "Cannot run git: " + e.getMessage())
                    .withHint("Packages from git need the git command on the PATH.")
                    .toException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Diagnostic.of(StandardErrorCode.CANCELLED, "git was interrupted.")
                    .toException(e);
        }
    }

    private record Command(Requirement.Git wanted, String revision, Path projectRoot, Path scratch, DepsHost host) {
        String run(String... arguments) throws IOException, InterruptedException {
            List<String> command = new ArrayList<>(List.of(
                    "git", "--git-dir=" + scratch.resolve("repository"), "--work-tree=" + scratch.resolve("files")));
            command.addAll(List.of(arguments));
            Path output = scratch.resolve("output");
            Path errors = scratch.resolve("errors");
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(projectRoot.toFile())
                    .redirectOutput(output.toFile())
                    .redirectError(errors.toFile());
            builder.environment().clear();
            builder.environment().putAll(host.environment());
            builder.environment().keySet().removeAll(REPOSITORY_VARIABLES);
            if (await(builder.start()) != 0) {
                throw Diagnostic.of(
                                DepsErrorCode.PACKAGE_GIT_FAILED,
                                "Cannot fetch '" + revision + "' of " + wanted.address() + ". git said: "
                                        + host.mask(read(errors)))
                        .withHint("Check the address and your access. A revision is a tag, a branch or a full hash.")
                        .toException();
            }
            return read(output);
        }

        private int await(Process process) throws IOException, InterruptedException {
            try {
                process.getOutputStream().close();
                while (!process.waitFor(200, TimeUnit.MILLISECONDS)) {
                    host.checkCancelled();
                }
                return process.exitValue();
            } finally {
                process.destroy();
            }
        }

        private static String read(Path file) throws IOException {
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8).strip();
        }
    }
}
