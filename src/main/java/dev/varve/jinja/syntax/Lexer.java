package dev.varve.jinja.syntax;

import dev.varve.jinja.python.Escapes;
import dev.varve.jinja.python.Numbers;
import dev.varve.jinja.python.Strings;
import dev.varve.jinja.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.List;

/** Splits a template into tokens, applying the whitespace marks and dropping comments. */
final class Lexer {
    private final Source source;
    private final String text;
    private final List<Token> tokens = new ArrayList<>();
    private int position;
    private int line = 1;
    private int nextNewline;

    private Lexer(Source source) {
        this.source = source;
        String unix = source.text().indexOf('\r') < 0
                ? source.text()
                : source.text().replace("\r\n", "\n").replace('\r', '\n');
        this.text = unix.endsWith("\n") ? unix.substring(0, unix.length() - 1) : unix;
        this.nextNewline = text.indexOf('\n');
    }

    static List<Token> tokenize(Source source) {
        return new Lexer(source).tokenize();
    }

    private List<Token> tokenize() {
        for (int start = nextDelimiter(); start >= 0; start = nextDelimiter()) {
            int inside = dataBeforeTag(start);
            char type = text.charAt(start + 1);
            if (type == '#') {
                comment(inside);
            } else if (type == '{') {
                tag(inside, Kind.OUTPUT_START, Kind.OUTPUT_END, "}}");
            } else if (!raw(inside)) {
                tag(inside, Kind.TAG_START, Kind.TAG_END, "%}");
            }
        }
        data(text.length());
        moveTo(text.length());
        tokens.add(new Token(Kind.END, "", line));
        return tokens;
    }

    private int nextDelimiter() {
        for (int brace = text.indexOf('{', position); brace >= 0; brace = text.indexOf('{', brace + 1)) {
            char next = at(brace + 1);
            if (next == '{' || next == '%' || next == '#') {
                return brace;
            }
        }
        return -1;
    }

    /** Emits the text up to a tag, and gives the offset after the tag's delimiter and whitespace mark. */
    private int dataBeforeTag(int start) {
        int end = start;
        while (at(start + 2) == '-' && end > position && Strings.isSpace(text.charAt(end - 1))) {
            end--;
        }
        data(end);
        moveTo(start);
        return afterMark(start + 2);
    }

    private void data(int end) {
        if (end > position) {
            tokens.add(new Token(Kind.DATA, text.substring(position, end), line));
        }
    }

    private void comment(int inside) {
        int end = text.indexOf("#}", inside);
        if (end < 0) {
            throw source.error(line, "This comment is never closed", "End it with #}.");
        }
        moveTo(end > inside && at(end - 1) == '-' ? afterSpace(end + 2) : end + 2);
    }

    private boolean raw(int inside) {
        int body = afterBareTag(inside, "raw");
        if (body < 0) {
            return false;
        }
        for (int start = text.indexOf("{%", body); start >= 0; start = text.indexOf("{%", start + 2)) {
            int end = afterBareTag(afterMark(start + 2), "endraw");
            if (end >= 0) {
                moveTo(body);
                dataBeforeTag(start);
                moveTo(end);
                return true;
            }
        }
        throw source.error(line, "This {% raw %} is never closed", "End it with {% endraw %}.");
    }

    /** The offset after a tag that holds only the keyword, or -1 if the tag is anything else. */
    private int afterBareTag(int inside, String keyword) {
        int word = afterSpace(inside);
        return text.startsWith(keyword, word) ? afterCloser(afterSpace(word + keyword.length()), "%}") : -1;
    }

    /** The offset after a closing delimiter and the whitespace that it strips, or -1 if none is at {@code from}. */
    private int afterCloser(int from, String closer) {
        char first = at(from);
        if (first == '-' && text.startsWith(closer, from + 1)) {
            return afterSpace(from + 3);
        }
        if (first == '+' && closer.charAt(0) == '%' && text.startsWith(closer, from + 1)) {
            return from + 3;
        }
        return first == closer.charAt(0) && at(from + 1) == '}' ? from + 2 : -1;
    }

    private void tag(int inside, Kind opening, Kind closing, String closer) {
        int openedOn = line;
        StringBuilder brackets = new StringBuilder();
        emit(opening, opening == Kind.TAG_START ? "{%" : "{{", inside);
        while (true) {
            moveTo(afterSpace(position));
            if (position == text.length()) {
                throw source.error(openedOn, "This tag is never closed", "End it with " + closer + ".");
            }
            int end = brackets.isEmpty() ? afterCloser(position, closer) : -1;
            if (end >= 0) {
                emit(closing, closer, end);
                return;
            }
            char first = text.charAt(position);
            if (first == '\'' || first == '"') {
                string(first);
            } else if (isDigit(first)) {
                number();
            } else if (first == '_' || Character.isLetter(first)) {
                name();
            } else {
                balance(first, brackets);
                symbol(first);
            }
        }
    }

    private void name() {
        int end = position + 1;
        while (at(end) == '_' || Character.isLetterOrDigit(at(end))) {
            end++;
        }
        emit(Kind.NAME, text.substring(position, end), end);
    }

    private void string(char quote) {
        int end = position + 1;
        while (end < text.length() && text.charAt(end) != quote) {
            end += text.charAt(end) == '\\' ? 2 : 1;
        }
        if (end >= text.length()) {
            throw source.error(line, "This string is never closed", "End it with " + quote + ".");
        }
        String value = Escapes.decode(text.substring(position + 1, end));
        if (value == null) {
            throw source.error(line, "This string has a malformed escape", "Write \\\\ for a backslash.");
        }
        emit(Kind.STRING, value, end + 1);
    }

    private void number() {
        int radix = at(position) == '0' ? Numbers.radixOfPrefix(at(position + 1)) : 10;
        if (radix != 10 && afterDigits(position + 2, radix) > position + 2) {
            int end = afterDigits(position + 2, radix);
            emit(Kind.INTEGER, text.substring(position, end), end);
            return;
        }
        int whole = afterDigits(position, 10);
        // In a.0.1 the digits are two subscripts.
        int end = at(position - 1) == '.' ? whole : afterFractionAndExponent(whole);
        emit(end == whole ? Kind.INTEGER : Kind.FLOAT, text.substring(position, end), end);
    }

    private int afterFractionAndExponent(int from) {
        int end = at(from) == '.' && isDigit(at(from + 1)) ? afterDigits(from + 1, 10) : from;
        boolean exponent = (at(end) == 'e' || at(end) == 'E') && isDigit(at(afterMark(end + 1)));
        return exponent ? afterDigits(afterMark(end + 1), 10) : end;
    }

    private int afterDigits(int from, int radix) {
        int end = from;
        while (Character.digit(at(at(end) == '_' ? end + 1 : end), radix) >= 0) {
            end++;
        }
        return end;
    }

    /** Tracks brackets, because the braces of a nested dict are not the end of the tag. */
    private void balance(char symbol, StringBuilder expected) {
        int opener = "([{".indexOf(symbol);
        if (opener >= 0) {
            expected.append(")]}".charAt(opener));
        } else if (symbol == ')' || symbol == ']' || symbol == '}') {
            if (expected.isEmpty()) {
                throw source.error(line, "This '" + symbol + "' closes nothing", null);
            }
            char closer = expected.charAt(expected.length() - 1);
            if (closer != symbol) {
                throw source.error(
                        line,
                        "Expected '" + closer + "' but found '" + symbol + "'",
                        "Close brackets in the reverse order of their opening.");
            }
            expected.setLength(expected.length() - 1);
        }
    }

    private void symbol(char first) {
        char second = at(position + 1);
        boolean pair = second == '=' ? "=!<>".indexOf(first) >= 0 : second == first && (first == '*' || first == '/');
        if (!pair && "+-*/%~[](){}<>=.:|,".indexOf(first) < 0) {
            throw source.error(line, "Unexpected character '" + first + "' inside a tag", null);
        }
        int end = position + (pair ? 2 : 1);
        emit(Kind.SYMBOL, text.substring(position, end), end);
    }

    private void emit(Kind kind, String value, int end) {
        tokens.add(new Token(kind, value, line));
        moveTo(end);
    }

    private void moveTo(int offset) {
        while (nextNewline >= 0 && nextNewline < offset) {
            line++;
            nextNewline = text.indexOf('\n', nextNewline + 1);
        }
        position = offset;
    }

    private int afterMark(int offset) {
        return at(offset) == '-' || at(offset) == '+' ? offset + 1 : offset;
    }

    private int afterSpace(int from) {
        int end = from;
        while (Strings.isSpace(at(end))) {
            end++;
        }
        return end;
    }

    private char at(int offset) {
        return offset < text.length() ? text.charAt(offset) : '\0';
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
