package dev.varve.project.parse;

import java.util.List;

/**
 * Finds the calls by which a Python model joins the graph. dbt allows only literals as their arguments, and Jinja reads
 * those as Python does.
 */
final class PythonCalls {
    private static final List<String> CALLS = List.of("dbt.ref(", "dbt.source(", "dbt.config(");

    private PythonCalls() {}

    /** A template that makes the same calls on the same lines, and nothing else. */
    static String asTemplate(String python) {
        StringBuilder template = new StringBuilder();
        int depth = 0;
        int at = 0;
        while (at < python.length()) {
            if (depth == 0 && startsCall(python, at)) {
                int open = python.indexOf('(', at) + 1;
                template.append("{{ ").append(python, at + "dbt.".length(), open);
                depth = 1;
                at = open;
                continue;
            }
            char first = python.charAt(at);
            String token = python.substring(at, tokenEnd(python, at));
            at += token.length();
            if (depth == 0 || first == '#') {
                template.append("\n".repeat(token.split("\n", -1).length - 1));
            } else {
                depth += first == '(' ? 1 : first == ')' ? -1 : 0;
                template.append(token).append(depth == 0 ? " }}" : "");
            }
        }
        return template.toString();
    }

    private static boolean startsCall(String python, int at) {
        boolean startsWord = at == 0 || !Character.isJavaIdentifierPart(python.charAt(at - 1));
        return startsWord && CALLS.stream().anyMatch(call -> python.startsWith(call, at));
    }

    /** A token is a comment, a string or one character. */
    private static int tokenEnd(String python, int start) {
        char first = python.charAt(start);
        if (first == '#') {
            int end = python.indexOf('\n', start);
            return end < 0 ? python.length() : end;
        }
        if (first != '"' && first != '\'') {
            return start + 1;
        }
        String triple = String.valueOf(first).repeat(3);
        String quote = python.startsWith(triple, start) ? triple : String.valueOf(first);
        int at = start + quote.length();
        while (at < python.length() && !python.startsWith(quote, at)) {
            at += python.charAt(at) == '\\' ? 2 : 1;
        }
        return Math.min(python.length(), at + quote.length());
    }
}
