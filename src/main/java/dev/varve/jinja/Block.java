package dev.varve.jinja;

/**
 * A top-level block of a file, such as {@code {% macro name(a) %}…{% endmacro %}}.
 *
 * @param header what follows the name in the opening tag
 * @param body what lies between the tags, less the whitespace that they strip
 * @param text the whole block, with the whitespace around it that its tags strip, as in dbt's {@code macro_sql}
 * @param line the line of the opening tag
 * @param bodyLine the line on which {@code body} begins
 */
public record Block(
        String file, String kind, String name, String header, String body, String text, int line, int bodyLine) {}
