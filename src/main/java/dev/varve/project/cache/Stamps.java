package dev.varve.project.cache;

import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** 64 bits that change when the content does: two CRCs, which the processor works out far faster than a digest. */
public final class Stamps {
    private Stamps() {}

    public static long ofText(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return of(bytes, bytes.length);
    }

    /**
     * The stamp of a plain value, with its types, its order and the lines of its YAML.
     *
     * @throws IllegalArgumentException for a value that a cache cannot hold
     */
    public static long ofValue(@Nullable Object value) {
        Encoder encoder = new Encoder();
        encoder.value(value);
        byte[] bytes = encoder.toBytes();
        return of(bytes, bytes.length);
    }

    static long of(byte[] bytes, int length) {
        CRC32 first = new CRC32();
        CRC32C second = new CRC32C();
        first.update(bytes, 0, length);
        second.update(bytes, 0, length);
        return first.getValue() << Integer.SIZE | second.getValue();
    }
}
