package dev.varve.engine.task;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.GlobalFlags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.format.Json;
import dev.varve.format.Resources;
import dev.varve.format.WholeFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Writes a starter project. It asks nothing and overwrites nothing. */
public final class InitTask implements Task {
    public static final Flag NAME = Flag.of(
            Flag.Kind.OPTIONAL_ARGUMENT,
            "project-name",
            "The name of the project and of its new folder. Without one, this folder is used if it is empty.");
    public static final Flag SKIP_PROFILE_SETUP = Flag.of(
                    Flag.Kind.SWITCH, "skip-profile-setup", "Write no profiles.yml.")
            .spelled("-s");

    private static final String PROFILES = "profiles.yml";
    private static final List<String> FILES = List.of(
            "dbt_project.yml",
            PROFILES,
            "gitignore",
            "seeds/readings.csv",
            "models/daily_rainfall.sql",
            "models/properties.yml");

    @Override
    public boolean run(Invocation invocation) {
        Flags flags = invocation.flags();
        String given = flags.text(NAME);
        Path here = invocation.workingDirectory();
        String name = given != null ? given : String.valueOf(here.getFileName()).replace('-', '_');
        if (!name.matches("[A-Za-z_]\\w*")) {
            throw Diagnostic.of(TaskErrorCode.INVALID_PROJECT_NAME, "'" + name + "' cannot name a project")
                    .withHint("Use letters, digits and underscores, and no digit first: varve init my_project")
                    .toException();
        }
        Path folder = given == null ? here : here.resolve(given);
        String profile = flags.text(GlobalFlags.PROFILE);
        boolean withProfile = profile == null && !flags.isOn(SKIP_PROFILE_SETUP);
        try {
            requireEmpty(folder);
            for (String file : FILES) {
                if (withProfile || !file.equals(PROFILES)) {
                    String text = Resources.text("starter/" + file)
                            .replace("PROJECT_NAME", name)
                            .replace("PROFILE_NAME", Json.text(profile == null ? name : profile));
                    WholeFile.write(folder.resolve(file.equals("gitignore") ? ".gitignore" : file), text);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        invocation
                .events()
                .info("Created the project " + name + " in " + folder + ". Next: "
                        + (given == null ? "" : "cd " + given + " && ") + "varve build");
        return true;
    }

    /** A folder that only git knows of counts as empty. */
    private static void requireEmpty(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            return;
        }
        if (Files.isDirectory(folder)) {
            try (Stream<Path> entries = Files.list(folder)) {
                if (entries.allMatch(entry -> entry.endsWith(".git"))) {
                    return;
                }
            }
        }
        throw Diagnostic.of(TaskErrorCode.FOLDER_NOT_EMPTY, folder + " is already in use")
                .withHint("Give the name of a new folder: varve init my_project")
                .toException();
    }
}
