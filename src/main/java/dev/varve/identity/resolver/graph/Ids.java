package dev.varve.identity.resolver.graph;

import dev.varve.format.Digests;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.HexFormat;

/** Makes ids from the {@code event_id} of the row that calls for them, so that every pass makes the same ones. */
public final class Ids {
    private static final String PREFIX = "sp_";
    private static final String BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

    /** Of an identity's id. */
    public static final int LENGTH = 29;

    private final MessageDigest sha256 = Digests.named("SHA-256");
    private final MessageDigest md5 = Digests.named("MD5");

    String identity(String eventId) {
        byte[] hash = sha256.digest(eventId.getBytes(StandardCharsets.UTF_8));
        StringBuilder id = new StringBuilder(LENGTH).append(PREFIX);
        for (int bit = 0; id.length() < LENGTH; bit += 5) {
            int pair = (hash[bit / 8] & 0xff) << 8 | (hash[bit / 8 + 1] & 0xff);
            id.append(BASE32.charAt(pair >> (11 - bit % 8) & 31));
        }
        return id.toString();
    }

    String mergeEvent(String eventId) {
        byte[] hash = md5.digest(("merge|" + eventId).getBytes(StandardCharsets.UTF_8));
        return new StringBuilder(HexFormat.of().formatHex(hash))
                .insert(20, '-')
                .insert(16, '-')
                .insert(12, '-')
                .insert(8, '-')
                .toString();
    }
}
