package dev.varve.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A folder made into a git repository, which none of the machine's git settings reach. */
public final class TestRepository {
    private final Path folder;

    public TestRepository(Path folder) {
        this.folder = folder;
        git("init", "--quiet", "--initial-branch=main");
    }

    /** Commits every file. */
    public TestRepository commit() {
        git("add", "--all");
        git("commit", "--quiet", "--message=Change");
        return this;
    }

    public String git(String... arguments) {
        List<String> command =
                new ArrayList<>(List.of("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        builder.environment().put("GIT_CONFIG_GLOBAL", "/dev/null");
        builder.environment().put("GIT_CONFIG_NOSYSTEM", "1");
        try {
            Process git = builder.start();
            String output = new String(git.getInputStream().readAllBytes(), UTF_8).strip();
            assertThat(git.waitFor()).as("%s: %s", command, output).isZero();
            return output;
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(command.toString(), e);
        }
    }
}
