package dev.varve.warehouse;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.VarveException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;

/**
 * Reads the syntax of a column type: names of several words, arguments, {@code []} and {@code array}, and structs and
 * maps in parentheses or angle brackets. What a name means is the dialect's to say.
 */
final class TypeParser {
    private static final int MAX_DEPTH = 64;

    private final String text;
    private final StandardDialect dialect;
    private int position;

    private TypeParser(String text, StandardDialect dialect) {
        this.text = text;
        this.dialect = dialect;
    }

    static SqlType parse(String text, StandardDialect dialect) {
        TypeParser parser = new TypeParser(text, dialect);
        SqlType type = parser.type(0);
        if (parser.peek() != 0 || parser.position < text.length()) {
            throw parser.expected("the end");
        }
        return type;
    }

    private SqlType type(int depth) {
        SqlType type = baseType(checked(depth));
        int levels = depth;
        while (true) {
            boolean keyword = acceptWord("array");
            Integer length = null;
            if (accept('[')) {
                length = Character.isDigit(peek()) ? number(word()) : null;
                expect(']');
            } else if (!keyword) {
                return type;
            }
            levels = checked(levels + 1);
            type = dialect.arrayOf(type, length);
        }
    }

    private int checked(int depth) {
        if (depth > MAX_DEPTH) {
            throw invalid("it nests more than " + MAX_DEPTH + " deep");
        }
        return depth;
    }

    private SqlType baseType(int depth) {
        String first = qualifiedName();
        char opening = peek();
        if ((opening == '(' || opening == '<')
                && Set.of("struct", "row", "map", "array").contains(first)) {
            position++;
            SqlType nested = nestedType(first, depth + 1);
            expect(opening == '(' ? ')' : '>');
            return nested;
        }
        StringBuilder name = new StringBuilder(first);
        List<String> arguments = List.of();
        while (true) {
            if (arguments.isEmpty() && accept('(')) {
                arguments = arguments();
            } else if (acceptWord("collate")) {
                qualifiedName();
            } else if (Character.isLetter(peek()) && !atWord("array")) {
                name.append(' ').append(word());
            } else {
                return resolve(name.toString(), arguments);
            }
        }
    }

    private SqlType resolve(String name, List<String> arguments) {
        List<Integer> sizes = new ArrayList<>();
        for (String argument : arguments) {
            if (!argument.matches("-?\\d+")) {
                return new SqlType.Named(name, arguments);
            }
            sizes.add(number(argument));
        }
        return dialect.scalarType(name, sizes);
    }

    private SqlType nestedType(String kind, int depth) {
        if (kind.equals("array")) {
            return dialect.arrayOf(type(depth), null);
        }
        if (kind.equals("map")) {
            SqlType key = type(depth);
            expect(',');
            return new SqlType.Mapping(key, type(depth));
        }
        List<SqlType.Field> fields = new ArrayList<>();
        do {
            boolean quoted = isQuote(peek());
            String name = dialect.identifierKey(quoted ? quoted() : word(), quoted);
            if (fields.stream().anyMatch(field -> field.name().equals(name))) {
                throw invalid("two fields are named " + name);
            }
            accept(':');
            fields.add(new SqlType.Field(name, type(depth)));
        } while (accept(','));
        return new SqlType.Struct(List.copyOf(fields));
    }

    /** The text between the commas, up to the closing parenthesis. Only its quoted parts keep their case. */
    private List<String> arguments() {
        List<String> arguments = new ArrayList<>();
        StringBuilder argument = new StringBuilder();
        int depth = 0;
        while (depth >= 0) {
            if (position >= text.length()) {
                throw expected("')'");
            }
            int start = position;
            char next = text.charAt(position);
            if (next == '\'' || isQuote(next)) {
                quoted();
                argument.append(text, start, position);
                continue;
            }
            position++;
            depth += next == '(' ? 1 : next == ')' ? -1 : 0;
            if (depth > 0 || (depth == 0 && next != ',')) {
                argument.append(Character.toLowerCase(next));
            } else if (argument.toString().isBlank()) {
                throw invalid("an argument is empty");
            } else {
                arguments.add(argument.toString().strip());
                argument.setLength(0);
            }
        }
        return List.copyOf(arguments);
    }

    private String qualifiedName() {
        StringJoiner name = new StringJoiner(".");
        do {
            if (!isQuote(peek()) && !Character.isLetter(peek()) && peek() != '_') {
                throw expected("a name");
            }
            name.add(isQuote(peek()) ? dialect.quote(quoted()) : word());
        } while (accept('.'));
        return name.toString();
    }

    private String word() {
        peek();
        int start = position;
        while (isWordPart(position)) {
            position++;
        }
        if (position == start) {
            throw expected("a name");
        }
        return text.substring(start, position).toLowerCase(Locale.ROOT);
    }

    /** The content of the quoted text that starts here, in which a doubled quote stands for one. */
    private String quoted() {
        String quote = text.substring(position, position + 1);
        int start = position + 1;
        do {
            position = text.indexOf(quote, position + 1) + 1;
            if (position == 0) {
                throw invalid("a quote is not closed");
            }
        } while (text.startsWith(quote, position));
        return text.substring(start, position - 1).replace(quote + quote, quote);
    }

    private int number(String digits) {
        if (!digits.matches("-?\\d{1,9}")) {
            throw invalid(digits + " is not a size");
        }
        return Integer.parseInt(digits);
    }

    private boolean atWord(String word) {
        peek();
        return text.regionMatches(true, position, word, 0, word.length()) && !isWordPart(position + word.length());
    }

    private boolean acceptWord(String word) {
        boolean found = atWord(word);
        position += found ? word.length() : 0;
        return found;
    }

    private boolean isWordPart(int index) {
        return index < text.length() && (Character.isLetterOrDigit(text.charAt(index)) || text.charAt(index) == '_');
    }

    private static boolean isQuote(char character) {
        return character == '"' || character == '`';
    }

    private boolean accept(char symbol) {
        boolean found = peek() == symbol;
        position += found ? 1 : 0;
        return found;
    }

    private void expect(char symbol) {
        if (!accept(symbol)) {
            throw expected("'" + symbol + "'");
        }
    }

    /** Skips white space and gives the next character, or 0 at the end. */
    private char peek() {
        while (position < text.length() && Character.isWhitespace(text.charAt(position))) {
            position++;
        }
        return position < text.length() ? text.charAt(position) : 0;
    }

    private VarveException expected(String what) {
        return invalid("expected " + what + " at character " + (position + 1));
    }

    private VarveException invalid(String reason) {
        return Diagnostic.of(WarehouseErrorCode.INVALID_TYPE, "'" + text + "' is not a column type: " + reason + ".")
                .toException();
    }
}
