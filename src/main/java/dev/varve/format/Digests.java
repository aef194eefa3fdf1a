package dev.varve.format;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Hashes of text, which dbt uses for ids and to notice changes. */
public final class Digests {
    private Digests() {}

    /** The hash of the text's UTF-8 bytes, by {@code MD5}, {@code SHA-1} or {@code SHA-256}. */
    public static String hex(String algorithm, String text) {
        return HexFormat.of().formatHex(named(algorithm).digest(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** One of those algorithms, for one thread to use many times. */
    public static MessageDigest named(String algorithm) {
        try {
            return MessageDigest.getInstance(algorithm);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalArgumentException(algorithm, e);
        }
    }
}
