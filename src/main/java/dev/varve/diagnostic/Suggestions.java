package dev.varve.diagnostic;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Finds the name that the user probably meant. */
public final class Suggestions {
    private Suggestions() {}

    /** "Did you mean …?" where a known name is near enough, else the fallback. */
    public static String hint(String given, Collection<String> known, String fallback) {
        return nearest(given, known).map(name -> "Did you mean '" + name + "'?").orElse(fallback);
    }

    /** The closest known name, if a slip of the fingers could explain the difference. Ties go to the first. */
    public static Optional<String> nearest(String given, Collection<String> known) {
        return nearest(given, known, 3);
    }

    /** The same, at most so many slips away. */
    public static Optional<String> nearest(String given, Collection<String> known, int slips) {
        String wanted = given.toLowerCase(Locale.ROOT);
        String best = null;
        int bestDistance = Math.min(slips, Math.max(1, wanted.length() / 3)) + 1;
        for (String name : known) {
            if (Math.abs(name.length() - wanted.length()) < bestDistance && !name.equals(given)) {
                int distance = distance(wanted, name.toLowerCase(Locale.ROOT));
                if (distance < bestDistance) {
                    best = name;
                    bestDistance = distance;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** Counts the insertions, deletions, replacements and swaps of neighbours between two names. */
    private static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
