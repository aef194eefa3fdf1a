package dev.varve.contract.release;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One difference between two releases.
 *
 * @param model as it is now, or as it was where it is gone
 * @param columns those that the difference concerns, in lower case
 * @param advice the fix for a break, or the user's reason for an accepted one
 */
public record Finding(
        Change change,
        Verdict verdict,
        PublishedModel model,
        List<String> columns,
        String message,
        @Nullable String advice) {

    /** From the gravest down. */
    public enum Verdict {
        BREAKING,
        ACCEPTED,
        COMPATIBLE;

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Finding breaking(Change change, PublishedModel model, List<String> columns, String message, String fix) {
        return new Finding(change, Verdict.BREAKING, model, columns, message, fix);
    }

    static Finding compatible(Change change, PublishedModel model, List<String> columns, String message) {
        return new Finding(change, Verdict.COMPATIBLE, model, columns, message, null);
    }

    Finding accepted(String reason) {
        return new Finding(change, Verdict.ACCEPTED, model, columns, message, reason);
    }

    public boolean isBreaking() {
        return verdict == Verdict.BREAKING;
    }
}
