package dev.varve.jinja.python;

import dev.varve.diagnostic.VarveException;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Values;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Python's {@code str.format}. Fields reach attributes and items exactly as a template would. */
final class BraceFormat {
    private final List<?> positional;
    private final Map<?, ?> keywords;
    private int automaticIndex;
    private boolean numbered;

    BraceFormat(List<?> positional, Map<?, ?> keywords) {
        this.positional = positional;
        this.keywords = keywords;
    }

    String format(String template) {
        StringBuilder text = new StringBuilder();
        int position = 0;
        while (position < template.length()) {
            char c = template.charAt(position++);
            if (c != '{' && c != '}') {
                text.append(c);
            } else if (position < template.length() && template.charAt(position) == c) {
                text.append(template.charAt(position++));
            } else {
                int end = c == '{' ? closingBrace(template, position) : -1;
                if (end < 0) {
                    throw TemplateErrorCode.TEMPLATE_VALUE.error(
                            "The format " + Values.repr(template) + " has an unmatched '" + c + "'",
                            "Double a brace to print it.");
                }
                text.append(field(template.substring(position, end)));
                position = end + 1;
            }
        }
        return text.toString();
    }

    private static int closingBrace(String template, int from) {
        int depth = 1;
        for (int i = from; i < template.length(); i++) {
            depth += template.charAt(i) == '{' ? 1 : template.charAt(i) == '}' ? -1 : 0;
            if (depth == 0) {
                return i;
            }
        }
        return -1;
    }

    private String field(String field) {
        int position = firstOf(field, 0, ".[!:");
        Object value = argument(field.substring(0, position));
        while (field.startsWith(".", position) || field.startsWith("[", position)) {
            boolean attribute = field.charAt(position) == '.';
            int end = firstOf(field, position + 1, attribute ? ".[!:" : "]");
            String key = field.substring(position + 1, end);
            value = attribute ? Values.attribute(value, key) : Values.item(value, Strings.indexOrName(key));
            position = attribute ? end : end + 1;
        }
        int colon = firstOf(field, position, ":");
        if (position > field.length()) {
            throw malformed(field);
        }
        value = switch (field.substring(position, colon)) {
            case "" -> value;
            case "!s" -> Values.str(value);
            case "!r" -> Values.repr(value);
            case "!a" -> Repr.ascii(value);
            default -> throw malformed(field);
        };
        String specification = colon < field.length() ? format(field.substring(colon + 1)) : "";
        return specification.isEmpty() ? Values.str(value) : FormatSpecification.format(value, specification);
    }

    private @Nullable Object argument(String name) {
        Object key = name.isEmpty() ? (Object) (long) automaticIndex++ : Strings.indexOrName(name);
        if (!(key instanceof Long index)) {
            return Dicts.getOrFail(keywords, name);
        }
        numbered |= !name.isEmpty();
        if (numbered && automaticIndex > 0) {
            throw Errors.value("A format cannot mix {} with numbered fields");
        }
        if (index >= positional.size()) {
            throw Errors.value("The format needs at least " + (index + 1) + " value(s), but has " + positional.size());
        }
        return positional.get(index.intValue());
    }

    private static int firstOf(String text, int from, String characters) {
        int position = from;
        while (position < text.length() && characters.indexOf(text.charAt(position)) < 0) {
            position++;
        }
        return position;
    }

    private static VarveException malformed(String field) {
        return Errors.value("{" + field + "} is not a valid format field");
    }
}
