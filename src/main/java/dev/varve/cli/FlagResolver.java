package dev.varve.cli;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.GlobalFlags;
import dev.varve.engine.invocation.InvocationErrorCode;
import dev.varve.engine.invocation.NodeFlags;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Settles each flag: the command line counts first, then the environment, then the project, then the default. */
final class FlagResolver {
    private final Path workingDirectory;
    private final Map<String, String> environment;
    private final Console console;
    private final Map<String, @Nullable Object> values = new TreeMap<>();

    FlagResolver(Path workingDirectory, Map<String, String> environment, Console console) {
        this.workingDirectory = workingDirectory;
        this.environment = environment;
        this.console = console;
    }

    Flags resolve(Command command, CommandLine line) {
        List<Flag> flags = new ArrayList<>(command.flags());
        flags.addAll(GlobalFlags.ALL);
        Map<String, Object> given =
                line.rest().isEmpty() ? Map.of() : new FlagParser(command.name(), flags).parse(line.rest());
        for (Flag flag : flags) {
            readGiven(command, flag, given.get(flag.key()));
        }
        Path project = projectDirectory();
        Path profiles = profilesDirectory(project);
        ProjectFlags projectFlags = ProjectFlags.read(project, profiles);
        projectFlags.addTo(values, flags);
        values.put(GlobalFlags.PROJECT_DIR.key(), project.toString());
        values.put(GlobalFlags.PROFILES_DIR.key(), profiles.toString());
        settleLogs(command, project, projectFlags);
        for (Flag flag : flags) {
            values.putIfAbsent(flag.key(), flag.defaultValue());
        }
        values.put("which", command.which());
        values.put(Flags.PROGRAM, console.path());
        values.put("invocation_command", console.program() + " " + String.join(" ", line.words()));
        return checked(new Flags(values));
    }

    private void readGiven(Command command, Flag flag, @Nullable Object given) {
        if (given != null) {
            values.put(
                    flag.key(),
                    FlagValues.convert(flag, given, flag.isArgument() ? Help.label(flag) : "--" + flag.name()));
        } else if (flag.kind() == Flag.Kind.ARGUMENT) {
            throw Diagnostic.of(
                            InvocationErrorCode.MISSING_ARGUMENT,
                            "'" + command.name() + "' needs its " + Help.label(flag))
                    .withHint("For example: " + command.example())
                    .toException();
        } else if (flag.fromEnvironment()) {
            readVariables(flag);
        }
    }

    private void readVariables(Flag flag) {
        String name = flag.key().toUpperCase(Locale.ROOT);
        String former = switch (name) {
            case "DEFER" -> "DBT_DEFER_TO_STATE";
            case "FAVOR_STATE" -> "DBT_FAVOR_STATE_MODE";
            case "STATE" -> "DBT_ARTIFACT_STATE_PATH";
            case "PRINT" -> "DBT_NO_PRINT";
            default -> "";
        };
        for (String variable : List.of("DBT_ENGINE_" + name, "DBT_" + name, former)) {
            String text = environment.getOrDefault(variable, "");
            if (!text.isEmpty()) {
                Object value = FlagValues.convert(flag, text, variable);
                values.put(flag.key(), variable.equals("DBT_NO_PRINT") ? value.equals(false) : value);
                return;
            }
        }
    }

    private Path projectDirectory() {
        Path given = folder(GlobalFlags.PROJECT_DIR);
        if (given != null) {
            return given;
        }
        for (Path folder = workingDirectory; folder != null; folder = folder.getParent()) {
            if (Files.exists(folder.resolve(ProjectFlags.PROJECT_FILE))) {
                return folder;
            }
        }
        return workingDirectory;
    }

    private Path profilesDirectory(Path project) {
        Path given = folder(GlobalFlags.PROFILES_DIR);
        if (given != null) {
            return given;
        }
        for (Path folder : List.of(workingDirectory, project)) {
            if (Files.exists(folder.resolve(ProjectFlags.PROFILES_FILE))) {
                return folder;
            }
        }
        String home = environment.getOrDefault("HOME", environment.get("USERPROFILE"));
        return home == null ? project : workingDirectory.resolve(home).resolve(".dbt");
    }

    /** What was chosen for the terminal holds for the file too, unless the file has a choice of its own. */
    private void settleLogs(Command command, Path project, ProjectFlags projectFlags) {
        for (Flag flag : List.of(GlobalFlags.LOG_FORMAT, GlobalFlags.LOG_LEVEL, GlobalFlags.USE_COLORS)) {
            values.putIfAbsent(flag.key() + "_file", values.get(flag.key()));
        }
        values.putIfAbsent(GlobalFlags.USE_COLORS.key(), console.wantsColor(environment));
        Path logs = folder(GlobalFlags.LOG_PATH);
        if (logs == null && command.keepsLog() && Files.exists(project.resolve(ProjectFlags.PROJECT_FILE))) {
            logs = project.resolve(projectFlags.logPath());
        }
        values.put(GlobalFlags.LOG_PATH.key(), logs == null || command.isConfidential() ? null : logs.toString());
    }

    private @Nullable Path folder(Flag flag) {
        return values.get(flag.key()) instanceof String text
                ? workingDirectory.resolve(text).normalize()
                : null;
    }

    private static Flags checked(Flags flags) {
        if (flags.isOn(GlobalFlags.WARN_ERROR)
                && !flags.mapping(GlobalFlags.WARN_ERROR_OPTIONS).isEmpty()) {
            throw Diagnostic.of(
                            InvocationErrorCode.CONFLICTING_FLAGS,
                            "warn_error and warn_error_options cannot both be set")
                    .withHint("Put 'error: all' among the options instead.")
                    .toException();
        }
        if (flags.number(NodeFlags.THREADS).orElse(1L) < 0) {
            throw Diagnostic.of(InvocationErrorCode.INVALID_FLAG_VALUE, "--threads cannot be negative")
                    .toException();
        }
        return flags;
    }
}
