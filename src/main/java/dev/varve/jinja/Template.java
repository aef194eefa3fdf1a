package dev.varve.jinja;

import dev.varve.diagnostic.VarveException;
import dev.varve.jinja.syntax.Parser;
import dev.varve.jinja.syntax.Source;
import dev.varve.jinja.syntax.Tree;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A parsed template. It is immutable, and any number of threads can render it at once. */
public final class Template {
    private final Tree tree;
    private final boolean forgiving;

    private Template(Tree tree, boolean forgiving) {
        this.tree = tree;
        this.forgiving = forgiving;
    }

    public static Template parse(String file, String source) {
        return parse(file, source, 1);
    }

    /** Parses text that begins at the given line of its file; 0 if the line is not known. */
    public static Template parse(String file, String source, int firstLine) {
        return new Template(Parser.parse(new Source(file, source, firstLine)), false);
    }

    /** Whether the text has any of Jinja's delimiters. Text without them need not be rendered. */
    public static boolean hasSyntax(String text) {
        return text.contains("{{") || text.contains("{%") || text.contains("{#");
    }

    /** This template with forgiving {@link Undefined} values. The macros that it calls stay strict, as in dbt. */
    public Template forgiving() {
        return new Template(tree, true);
    }

    public String render(Scope scope) {
        return run(activation(scope), new Output());
    }

    /**
     * Renders a YAML value as dbt does: a template that prints one thing gives that value rather than its text, and
     * {@code as_bool}, {@code as_number} and {@code as_native} convert. The result can be any template value; see
     * {@link Values#plain}.
     */
    public @Nullable Object renderNative(Scope scope) {
        Activation activation = activation(scope);
        NativeOutput output = new NativeOutput();
        run(activation, output);
        try {
            return output.value();
        } catch (VarveException failure) {
            throw activation.locate(failure);
        }
    }

    /** The calls in the template's text, in order, whether or not a render would reach them. */
    public List<StaticCall> calls() {
        return StaticCall.allIn(tree);
    }

    private Activation activation(Scope scope) {
        return new Activation(tree.source(), tree.source().file(), scope, forgiving, 1);
    }

    private String run(Activation activation, Output output) {
        try {
            if (activation.run(new Interpreter(activation, tree.root(), output)) instanceof String text) {
                return text;
            }
        } catch (MacroReturn returned) {
            throw returnOutsideMacro(activation);
        }
        throw returnOutsideMacro(activation);
    }

    private static VarveException returnOutsideMacro(Activation activation) {
        return activation.locate(TemplateErrorCode.TEMPLATE_VALUE.error(
                "return() was called outside a macro", "Use {% if %} to leave out the rest."));
    }
}
