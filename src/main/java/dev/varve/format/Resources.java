package dev.varve.format;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The text files that ship inside Varve. */
public final class Resources {
    private Resources() {}

    public static boolean exists(String path) {
        return Resources.class.getResource("/dev/varve/" + path) != null;
    }

    /** The file at a path below {@code dev/varve}. A missing one is a fault of the build. */
    public static String text(String path) {
        return read("/dev/varve/" + path);
    }

    /** A file of a browser library, at its path below {@code META-INF/resources} in the library's jar. */
    public static String library(String path) {
        return read("/META-INF/resources/" + path);
    }

    private static String read(String path) {
        try (InputStream bytes = Resources.class.getResourceAsStream(path)) {
            return new String(Objects.requireNonNull(bytes, path).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
