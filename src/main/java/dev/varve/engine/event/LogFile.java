package dev.varve.engine.event;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Opens the log file, first setting a full one aside as {@code dbt.log.1}, and those before it up to 5. */
public final class LogFile {
    private static final int KEPT = 5;

    private LogFile() {}

    public static OutputStream open(Path file, long maxBytes) throws IOException {
        Files.createDirectories(file.getParent());
        if (maxBytes > 0 && Files.exists(file) && Files.size(file) >= maxBytes) {
            for (int age = KEPT - 1; age >= 0; age--) {
                if (Files.exists(aged(file, age))) {
                    Files.move(aged(file, age), aged(file, age + 1), StandardCopyOption.REPLACE_EXISTING);
                }
            }
        }
        return new FileOutputStream(file.toFile(), true);
    }

    private static Path aged(Path file, int age) {
        return age == 0 ? file : file.resolveSibling(file.getFileName() + "." + age);
    }
}
