package dev.varve.jinja.syntax;

import java.util.List;
import java.util.Set;

/**
 * The parameters and body of a macro, of a call block or of a whole template.
 *
 * @param defaults of the last parameters
 * @param specialNames which of {@code caller}, {@code varargs} and {@code kwargs} the body reads, and so accepts
 * @param shadowed names that an inner block reads before the body sets them; Jinja hides the globals of those names
 */
public record Routine(
        String name,
        List<String> parameters,
        List<Expression> defaults,
        List<Statement> body,
        Set<String> specialNames,
        Set<String> shadowed,
        int line) {}
