package dev.varve.project.deps;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.project.git.Git;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * One commit of a repository. The repository's own folder lies beside the files, so no address with a token in it is
 * installed with them.
 */
record GitCheckout(Path files, String commit) {
    static GitCheckout fetch(Requirement.Git wanted, String revision, Path projectRoot, Path scratch, DepsHost host) {
        Path files = scratch.resolve("files");
        try {
            Files.createDirectory(files);
        } catch (IOException e) {
            throw Diagnostic.of(StandardErrorCode.FILE_ACCESS, "Cannot create " + files + ".")
                    .toException(e);
        }
        Git git = new Git(projectRoot, host.environment(), scratch, host::checkCancelled);
        Map<String, String> apart =
                Map.of("GIT_DIR", scratch.resolve("repository").toString(), "GIT_WORK_TREE", files.toString());
        String[][] steps = {
            {"init", "--quiet"},
            {"fetch", "--quiet", "--depth=1", "--", wanted.address().rendered(), revision},
            {"reset", "--quiet", "--hard", "FETCH_HEAD"},
            {"rev-parse", "HEAD"}
        };
        String printed = "";
        for (String[] step : steps) {
            Git.Result result = git.run(apart, step);
            printed = result.text();
            if (!result.succeeded()) {
                throw Diagnostic.of(
                                DepsErrorCode.PACKAGE_GIT_FAILED,
                                "Cannot fetch '" + revision + "' of " + wanted.address() + ". git said: "
                                        + host.mask(printed))
                        .withHint("Check the address and your access. A revision is a tag, a branch or a full hash.")
                        .toException();
            }
        }
        return new GitCheckout(files, printed);
    }
}
