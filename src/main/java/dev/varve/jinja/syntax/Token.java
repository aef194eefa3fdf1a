package dev.varve.jinja.syntax;

/** A piece of a template. The text of a string is its decoded value. */
record Token(Kind kind, String text, int line) {
    enum Kind {
        DATA,
        OUTPUT_START,
        OUTPUT_END,
        TAG_START,
        TAG_END,
        NAME,
        STRING,
        INTEGER,
        FLOAT,
        SYMBOL,
        END
    }

    /** Whether this is the given keyword or punctuation. */
    boolean is(String word) {
        return (kind == Kind.SYMBOL || kind == Kind.NAME) && text.equals(word);
    }

    String describe() {
        return switch (kind) {
            case END -> "the end of the template";
            case DATA -> "text";
            case STRING -> "a string";
            case OUTPUT_START, OUTPUT_END, TAG_START, TAG_END, NAME, INTEGER, FLOAT, SYMBOL -> "'" + text + "'";
        };
    }
}
