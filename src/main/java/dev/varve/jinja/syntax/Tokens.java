package dev.varve.jinja.syntax;

import dev.varve.diagnostic.ErrorCode;
import dev.varve.diagnostic.VarveException;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.syntax.Token.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parsers' cursor over the tokens of one template. */
final class Tokens {
    private static final int MAX_NESTING = 120;

    private final Source source;
    private final List<Token> tokens;
    private int index;
    private int nesting;

    Tokens(Source source) {
        this.source = source;
        this.tokens = Lexer.tokenize(source);
    }

    Token current() {
        return tokens.get(index);
    }

    Token following() {
        return tokens.get(Math.min(index + 1, tokens.size() - 1));
    }

    int line() {
        return current().line();
    }

    Token next() {
        Token token = current();
        index = Math.min(index + 1, tokens.size() - 1);
        return token;
    }

    boolean at(String word) {
        return current().is(word);
    }

    boolean at(Kind kind) {
        return current().kind() == kind;
    }

    boolean accept(String word) {
        boolean found = at(word);
        if (found) {
            index++;
        }
        return found;
    }

    void expect(String word) {
        if (!accept(word)) {
            throw unexpected("'" + word + "'");
        }
    }

    Token expect(Kind kind, String description) {
        if (!at(kind)) {
            throw unexpected(description);
        }
        return next();
    }

    String name() {
        return expect(Kind.NAME, "a name").text();
    }

    /** Whether another element of a bracketed list follows; passes the comma before it or the closing bracket. */
    boolean hasElement(boolean first, String closer) {
        if (!first && !at(closer) && !accept(",")) {
            throw unexpected("',' or '" + closer + "'");
        }
        return !accept(closer);
    }

    void descend() {
        if (++nesting > MAX_NESTING) {
            throw error(
                    TemplateErrorCode.TEMPLATE_LIMIT, "This is nested more than " + MAX_NESTING + " levels deep", null);
        }
    }

    void ascend() {
        nesting--;
    }

    VarveException unexpected(String expected) {
        return source.error(
                line(),
                "Expected " + expected + " but found " + current().describe(),
                "Look just before it for a missing value, comma, quote or bracket.");
    }

    VarveException error(int line, String message, @Nullable String hint) {
        return source.error(line, message, hint);
    }

    VarveException error(ErrorCode code, String message, @Nullable String hint) {
        return source.error(code, line(), message, hint);
    }
}
