package dev.varve.jinja.python;

import dev.varve.jinja.Limits;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Python's {@code template % values}. */
public final class PercentFormat {
    private final String template;
    private final @Nullable Object values;
    private final Iterator<?> remaining;
    private int position;

    private PercentFormat(String template, @Nullable Object values) {
        this.template = template;
        this.values = values;
        this.remaining = (values instanceof Tuple tuple ? tuple : Collections.singletonList(values)).iterator();
    }

    public static String format(String template, @Nullable Object values) {
        return new PercentFormat(template, values).format();
    }

    private String format() {
        StringBuilder text = new StringBuilder();
        for (int percent = template.indexOf('%'); percent >= 0; percent = template.indexOf('%', position)) {
            text.append(template, position, percent);
            position = percent + 1;
            text.append(accept('%') ? "%" : field());
        }
        // Python takes anything that can be indexed for a mapping, whose values need not all be used.
        boolean mayBeUnused = values instanceof Map
                || values instanceof Undefined
                || (values instanceof List && !(values instanceof Tuple));
        if (remaining.hasNext() && !mayBeUnused) {
            throw Errors.type("The format " + Values.repr(template) + " has fewer fields than there are values");
        }
        return text.append(template, position, template.length()).toString();
    }

    private String field() {
        Object named = accept('(') ? namedValue() : Undefined.MISSING;
        StringBuilder flags = new StringBuilder();
        while ("-+ #0".indexOf(peek()) >= 0) {
            flags.append(template.charAt(position++));
        }
        int width = count();
        int precision = accept('.') ? Math.max(0, count()) : -1;
        position += "hlL".indexOf(peek()) >= 0 ? 1 : 0;
        char type = peek();
        position++;
        return convert(
                Undefined.isMissing(named) ? next() : named,
                flags + (width < 0 ? "-" : ""),
                Math.abs(width),
                precision,
                type);
    }

    private String convert(@Nullable Object value, String flags, int width, int precision, char type) {
        boolean zeros = flags.contains("0") && !flags.contains("-") && "srac".indexOf(type) < 0;
        FormatSpecification format = new FormatSpecification(
                zeros ? "0" : " ",
                zeros ? '=' : flags.contains("-") ? '<' : '>',
                flags.contains("+") ? '+' : flags.contains(" ") ? ' ' : '-',
                flags.contains("#"),
                width,
                "",
                precision,
                type);
        String subject = "%" + type;
        return switch (type) {
            case 's' -> format.text(Values.str(value));
            case 'r' -> format.text(Values.repr(value));
            case 'a' -> format.text(Repr.ascii(value));
            case 'c' ->
                format.text(
                        value instanceof String text && Strings.length(text) == 1
                                ? text
                                : Strings.character(Numbers.index(value, subject)));
            case 'd', 'i', 'u' ->
                format.integer(
                        Numbers.big(Numbers.toInteger(Numbers.require(value, subject), RoundingMode.DOWN)), precision);
            case 'o', 'x', 'X' ->
                format.integer(
                        value instanceof BigInteger big ? big : BigInteger.valueOf(Numbers.index(value, subject)),
                        precision);
            case 'e', 'E', 'f', 'F', 'g', 'G' ->
                format.number(Numbers.require(value, subject).doubleValue());
            default ->
                throw TemplateErrorCode.TEMPLATE_VALUE.error(
                        "The format " + Values.repr(template) + " has the unknown field " + subject,
                        "Write %% for a percent sign.");
        };
    }

    private @Nullable Object namedValue() {
        int start = position;
        while (peek() != ')') {
            position++;
        }
        return Dicts.getOrFail(Dicts.require(values, "A format with names"), template.substring(start, position++));
    }

    private int count() {
        long count = 0;
        if (accept('*')) {
            count = Numbers.index(next(), "A * in a format");
        }
        while (Character.isDigit(peek())) {
            count = count * 10 + Character.digit(template.charAt(position++), 10);
            Limits.checkElements((double) count);
        }
        Limits.checkElements(Math.abs((double) count));
        return (int) count;
    }

    private @Nullable Object next() {
        if (!remaining.hasNext()) {
            throw Errors.type("The format " + Values.repr(template) + " has more fields than there are values");
        }
        return remaining.next();
    }

    private boolean accept(char expected) {
        boolean found = peek() == expected;
        position += found ? 1 : 0;
        return found;
    }

    private char peek() {
        if (position >= template.length()) {
            throw TemplateErrorCode.TEMPLATE_VALUE.error(
                    "The format " + Values.repr(template) + " ends inside a field", "Write %% for a percent sign.");
        }
        return template.charAt(position);
    }
}
