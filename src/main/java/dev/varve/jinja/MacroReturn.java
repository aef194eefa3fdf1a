package dev.varve.jinja;

import org.jspecify.annotations.Nullable;

/** Ends the innermost running macro with a value. */
public final class MacroReturn extends RuntimeException {
    /** The function that a scope offers as {@code return}. */
    public static final Callable FUNCTION = new Callable() {
        @Override
        public @Nullable Object call(Arguments arguments) {
            throw new MacroReturn(valueOf(arguments));
        }
    };

    private final transient @Nullable Object value;

    MacroReturn(@Nullable Object value) {
        super(null, null, false, false);
        this.value = value;
    }

    static @Nullable Object valueOf(Arguments arguments) {
        return arguments.bind("return", "data").get("data");
    }

    @Nullable
    Object value() {
        return value;
    }
}
