package dev.varve.project.git;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs git in one folder. */
public final class Git {
    /** Set when Varve runs in a git hook, where they would turn git on a repository that was not meant. */
    private static final List<String> REPOSITORY_VARIABLES =
            List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR");

    /** {@code text} is what git printed: its output if it succeeded, else its complaint. */
    public record Result(boolean succeeded, String text) {}

    private final Path directory;
    private final Map<String, String> environment;
    private final Path scratch;
    private final Runnable checkCancelled;

    /**
     * Prepares to run git.
     *
     * @param scratch a folder for git's output
     * @param checkCancelled throws once the user has interrupted the command
     */
    public Git(Path directory, Map<String, String> environment, Path scratch, Runnable checkCancelled) {
        this.directory = directory;
        this.environment = new HashMap<>(environment);
        this.environment.keySet().removeAll(REPOSITORY_VARIABLES);
        this.scratch = scratch;
        this.checkCancelled = checkCancelled;
    }

    public Result run(String... arguments) {
        return run(Map.of(), arguments);
    }

    public Result run(Map<String, String> variables, String... arguments) {
        List<String> command = new ArrayList<>(List.of("git"));
        command.addAll(List.of(arguments));
        Path output = scratch.resolve("output");
        Path errors = scratch.resolve("errors");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectOutput(output.toFile())
                .redirectError(errors.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        builder.environment().putAll(variables);
        try {
            boolean succeeded = await(builder.start()) == 0;
            byte[] printed = Files.readAllBytes(succeeded ? output : errors);
            return new Result(succeeded, new String(printed, StandardCharsets.UTF_8).strip());
        } catch (IOException e) {
            throw Diagnostic.of(StandardErrorCode.FILE_ACCESS, "Cannot run git: " + e.getMessage())
                    .withHint("This needs the git command on the PATH.")
                    .toException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Diagnostic.of(StandardErrorCode.CANCELLED, "git was interrupted.")
                    .toException(e);
        }
    }

    private int await(Process process) throws IOException, InterruptedException {
        try {
            process.getOutputStream().close();
            while (!process.waitFor(200, TimeUnit.MILLISECONDS)) {
                checkCancelled.run();
            }
            return process.exitValue();
        } finally {
            process.destroy();
        }
    }
}
