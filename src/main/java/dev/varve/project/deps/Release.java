package dev.varve.project.deps;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A semantic version. The dash before a prerelease is optional, as in {@code 1.0.0b1}.
 *
 * @param prerelease empty for a final release
 */
public record Release(String text, List<Long> numbers, String prerelease) implements Comparable<Release> {
    private static final Pattern FORM = Pattern.compile(
            "(\\d{1,18})\\.(\\d{1,18})\\.(\\d{1,18})(?:-?([0-9A-Za-z][0-9A-Za-z.-]*))?(?:\\+[0-9A-Za-z.-]*)?");

    public static Optional<Release> parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        List<Long> numbers =
                List.of(Long.valueOf(parts.group(1)), Long.valueOf(parts.group(2)), Long.valueOf(parts.group(3)));
        return Optional.of(new Release(text, numbers, parts.group(4) == null ? "" : parts.group(4)));
    }

    boolean isPrerelease() {
        return !prerelease.isEmpty();
    }

    @Override
    public int compareTo(Release other) {
        for (int i = 0; i < numbers.size(); i++) {
            int order = numbers.get(i).compareTo(other.numbers.get(i));
            if (order != 0) {
                return order;
            }
        }
        if (!isPrerelease() || !other.isPrerelease()) {
            return Boolean.compare(other.isPrerelease(), isPrerelease());
        }
        String[] mine = prerelease.split("\\.");
        String[] theirs = other.prerelease.split("\\.");
        for (int i = 0; i < Math.min(mine.length, theirs.length); i++) {
            int order = compareLabels(mine[i], theirs[i]);
            if (order != 0) {
                return order;
            }
        }
        return Integer.compare(mine.length, theirs.length);
    }

    /** Numbers are ordered as numbers, and come before words. */
    private static int compareLabels(String left, String right) {
        boolean leftIsNumber = left.matches("\\d+");
        boolean rightIsNumber = right.matches("\\d+");
        if (leftIsNumber && rightIsNumber) {
            return new BigInteger(left).compareTo(new BigInteger(right));
        }
        return leftIsNumber == rightIsNumber ? left.compareTo(right) : Boolean.compare(rightIsNumber, leftIsNumber);
    }

    @Override
    public String toString() {
        return text;
    }
}
