package dev.varve.testing;

import java.nio.file.Path;
import java.util.List;

/** Read-only folders, in a way that also holds when the tests run as root. */
public final class Permissions {
    private Permissions() {}

    /** Takes away the right to write in and below a folder, or gives it back. */
    public static void setWritable(Path folder, boolean writable) {
        CommandResult.of(new ProcessBuilder("chmod", "-R", writable ? "u+w" : "a-w", folder.toString()))
                .succeeds();
    }

    /** The same command, without root's licence to ignore a file's mode. */
    public static ProcessBuilder obeyed(ProcessBuilder command) {
        if (System.getProperty("user.name").equals("root")) {
            command.command().addAll(0, List.of("setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"));
        }
        return command;
    }
}
