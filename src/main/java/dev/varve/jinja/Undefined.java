package dev.varve.jinja;

import dev.varve.diagnostic.VarveException;
import org.jspecify.annotations.Nullable;

/**
 * The value of a name, attribute or item that does not exist. It prints as nothing, is false and is empty; any other
 * use is an error, unless it is forgiving, when calling it or reaching into it gives an undefined value again.
 */
public final class Undefined {
    /** What scopes and host objects answer for a name that they lack. The interpreter puts the name to it. */
    public static final Undefined MISSING = new Undefined("value", "The value is undefined", null, false);

    private final String name;
    private final @Nullable String message;
    private final @Nullable Object owner;
    private final boolean forgiving;

    private Undefined(String name, @Nullable String message, @Nullable Object owner, boolean forgiving) {
        this.name = name;
        this.message = message;
        this.owner = owner;
        this.forgiving = forgiving;
    }

    /** An undefined value whose use reports the given message. */
    public static Undefined because(String message) {
        return new Undefined("value", message, null, false);
    }

    /** An undefined value that can be called and reached into, for what is not known yet while parsing a project. */
    public static Undefined forgiving(String name) {
        return new Undefined(name, null, null, true);
    }

    static Undefined name(String name, Scope scope, boolean forgiving) {
        return new Undefined(name, null, scope, forgiving);
    }

    public boolean isForgiving() {
        return forgiving;
    }

    /** The error to raise where a real value is needed. */
    public VarveException error() {
        return TemplateErrorCode.TEMPLATE_UNDEFINED.error(
                message != null ? message : "'" + name + "' is undefined",
                owner == null ? null : "Check the spelling.");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Undefined;
    }

    @Override
    public int hashCode() {
        return 1;
    }

    @Override
    public String toString() {
        return "";
    }
}
