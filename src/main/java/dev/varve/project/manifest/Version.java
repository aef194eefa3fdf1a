package dev.varve.project.manifest;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * A model's version. Two are equal when they read the same, so {@code 2} and {@code '2'} are one version. Numbers are
 * ordered as numbers and anything else as text.
 *
 * @param value the number or text as the user wrote it
 */
public record Version(Object value) implements Comparable<Version> {
    @Override
    public int compareTo(Version other) {
        BigDecimal left = number();
        BigDecimal right = other.number();
        return left != null && right != null
                ? left.compareTo(right)
                : toString().compareTo(other.toString());
    }

    private @Nullable BigDecimal number() {
        try {
            return new BigDecimal(toString());
        } catch (NumberFormatException notANumber) {
            return null;
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Version version && toString().equals(version.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
