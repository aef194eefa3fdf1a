package dev.varve.jinja;

import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.jinja.python.Members;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The value of a name, attribute or item that does not exist. It prints as nothing, is false and is empty; any other
 * use is an error, unless it is forgiving, when calling it or reaching into it gives an undefined value again.
 */
public final class Undefined {
    /** What scopes and host objects answer for a name that they lack. The interpreter puts the name to it. */
    public static final Undefined MISSING = because("The value is undefined");

    private enum Cause {
        STATED,
        NAME,
        MEMBER,
        ARGUMENT
    }

    // Most undefined values are only tested, so the message is put together when it is needed.
    private final Cause cause;
    private final @Nullable Object subject;
    private final @Nullable Object owner;
    private final boolean forgiving;

    private Undefined(Cause cause, @Nullable Object subject, @Nullable Object owner, boolean forgiving) {
        this.cause = cause;
        this.subject = subject;
        this.owner = owner;
        this.forgiving = forgiving;
    }

    /** An undefined value whose use reports the given message. */
    public static Undefined because(String message) {
        return new Undefined(Cause.STATED, message, null, false);
    }

    /** An undefined value that can be called and reached into, for what is not known yet while parsing a project. */
    public static Undefined forgiving(String name) {
        return new Undefined(Cause.NAME, name, null, true);
    }

    static Undefined name(String name, Activation activation, boolean forgiving) {
        return new Undefined(Cause.NAME, name, activation, forgiving);
    }

    static Undefined member(@Nullable Object owner, @Nullable Object key) {
        return new Undefined(Cause.MEMBER, key, owner, false);
    }

    static Undefined omittedArgument(String parameter, Activation activation) {
        return new Undefined(Cause.ARGUMENT, parameter, activation, false);
    }

    /** Whether the value is {@link #MISSING} itself, as opposed to a name whose value is undefined. */
    @SuppressWarnings("ReferenceEquality")
    public static boolean isMissing(@Nullable Object value) {
        return value == MISSING;
    }

    boolean isOmittedArgumentOf(Activation activation) {
        return cause == Cause.ARGUMENT && activation.equals(owner);
    }

    public boolean isForgiving() {
        return forgiving;
    }

    Undefined asForgiving() {
        return forgiving ? this : new Undefined(cause, subject, owner, true);
    }

    /** The result of reaching into this value or calling it. */
    Undefined propagate() {
        if (!forgiving) {
            throw error();
        }
        return this;
    }

    /** The error to raise where a real value is needed. */
    public VarveException error() {
        String name = Values.repr(subject);
        return switch (cause) {
            case STATED -> TemplateErrorCode.TEMPLATE_UNDEFINED.error(Values.str(subject));
            case ARGUMENT ->
                TemplateErrorCode.TEMPLATE_UNDEFINED.error("The macro's argument " + name + " was not given");
            case NAME ->
                TemplateErrorCode.TEMPLATE_UNDEFINED.error(
                        name + " is undefined",
                        hint(
                                owner instanceof Activation activation ? activation.visibleNames() : List.of(),
                                "Text needs quotes. A macro must be in a file under macros/, or be called as"
                                        + " package.name() after 'varve deps'."));
            case MEMBER ->
                TemplateErrorCode.TEMPLATE_UNDEFINED.error(
                        (owner == null ? "None" : "This " + Values.typeName(owner)) + " has no "
                                + (subject instanceof String ? "attribute " : "element ") + name,
                        owner == null
                                ? "While a project is parsed, queries give None; guard their use with {% if execute %}."
                                : hint(Members.names(owner), null));
        };
    }

    private @Nullable String hint(Collection<String> known, @Nullable String fallback) {
        String hint = Suggestions.hint(Values.str(subject), known, "");
        return hint.isEmpty() ? fallback : hint;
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
