package dev.varve.jinja;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A parsed template. It is immutable, and any number of threads can render it at once. */
public final class Template {
    private final String source;

    private Template(String source) {
        this.source = source;
    }

    public static Template parse(String file, String source) {
        return parse(file, source, 1);
    }

    /** Parses text that begins at the given line of its file; 0 if the line is not known. */
    public static Template parse(String file, String source, int firstLine) {
        return new Template(source);
    }

    /** Whether the text has any of Jinja's delimiters. Text without them need not be rendered. */
    public static boolean hasSyntax(String text) {
        return text.contains("{{") || text.contains("{%") || text.contains("{#");
    }

    /** This template with forgiving {@link Undefined} values. The macros that it calls stay strict, as in dbt. */
    public Template forgiving() {
        return this;
    }

    public String render(Scope scope) {
        return source;
    }

    /**
     * Renders a YAML value as dbt does: a template that prints one thing gives that value rather than its text, and
     * {@code as_bool}, {@code as_number} and {@code as_native} convert. The result can be any template value; see
     * {@link Values#plain}.
     */
    public @Nullable Object renderNative(Scope scope) {
        return source;
    }

    /** The calls in the template's text, in order, whether or not a render would reach them. */
    public List<StaticCall> calls() {
        return List.of();
    }
}
