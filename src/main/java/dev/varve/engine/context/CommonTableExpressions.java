package dev.varve.engine.context;

import java.util.Collection;

/** Puts CTEs in front of a query, which may already begin with some of its own. */
final class CommonTableExpressions {
    private CommonTableExpressions() {}

    /** The query ends on a line of its own, since its last line may be a comment. */
    static String define(String name, String query) {
        return " " + name + " as (\n" + query + "\n)";
    }

    static String inject(String query, Collection<String> definitions) {
        if (definitions.isEmpty()) {
            return query;
        }
        String added = String.join(", ", definitions);
        int first = skipComments(query, 0);
        if (!isKeywordAt(query, first, "with")) {
            int start = skipSpace(query, 0);
            return query.substring(0, start) + "with" + added + " " + query.substring(start);
        }
        int end = first + "with".length();
        int second = skipComments(query, end);
        if (isKeywordAt(query, second, "recursive")) {
            end = second + "recursive".length();
        }
        int place = skipSpace(query, end);
        return query.substring(0, place) + added + ", " + query.substring(place);
    }

    private static boolean isKeywordAt(String query, int place, String keyword) {
        int end = place + keyword.length();
        return query.regionMatches(true, place, keyword, 0, keyword.length())
                && end < query.length()
                && !Character.isJavaIdentifierPart(query.charAt(end));
    }

    private static int skipSpace(String query, int from) {
        int place = from;
        while (place < query.length() && Character.isWhitespace(query.charAt(place))) {
            place++;
        }
        return place;
    }

    /** The place of the next token. Block comments nest. */
    private static int skipComments(String query, int from) {
        int place = skipSpace(query, from);
        int depth = 0;
        while (place < query.length()) {
            if (query.startsWith("/*", place)) {
                depth++;
                place += 2;
            } else if (depth > 0) {
                boolean closes = query.startsWith("*/", place);
                depth -= closes ? 1 : 0;
                place += closes ? 2 : 1;
            } else if (query.startsWith("--", place)) {
                int lineEnd = query.indexOf('\n', place);
                place = lineEnd < 0 ? query.length() : lineEnd;
            } else {
                break;
            }
            place = skipSpace(query, place);
        }
        return place;
    }
}
