package dev.varve.project.select;

import dev.varve.diagnostic.Diagnostic;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One method and value, with the relatives that come along: {@code 2+tag:nightly+}.
 *
 * @param arguments what follows the method's name after dots, as in {@code config.meta.owner}
 * @param value text, or any plain scalar that selectors.yml compares a config with
 * @param childrensParents the {@code @} operator: all descendants, and all that they need
 * @param parents how many generations of ancestors come along
 * @param children how many generations of descendants come along
 */
record Criterion(
        Method method,
        List<String> arguments,
        Object value,
        boolean childrensParents,
        int parents,
        int children,
        IndirectSelection mode)
        implements Selection {
    private static final Pattern SHORTHAND =
            Pattern.compile("(@)?(?:(\\d*)\\+)?(?:([\\w.]+):)?(.*?)(?:\\+(\\d*))?", Pattern.DOTALL);

    static Criterion parse(String text, IndirectSelection mode) {
        return of(expand(text), mode);
    }

    /** The long form of the command line's shorthand, as selectors.yml would spell it out. */
    static Map<String, Object> expand(String text) {
        Matcher parts = SHORTHAND.matcher(text);
        if (!parts.matches()) {
            throw new IllegalStateException("Every part of the shorthand is optional: " + text);
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        if (parts.group(1) != null) {
            fields.put("childrens_parents", true);
        }
        if (parts.group(2) != null) {
            expandRelatives(fields, "parents", parts.group(2));
        }
        String value = parts.group(4);
        fields.put("method", parts.group(3) != null ? parts.group(3) : Keywords.spelling(Method.impliedBy(value)));
        fields.put("value", value);
        if (parts.group(5) != null) {
            expandRelatives(fields, "children", parts.group(5));
        }
        return fields;
    }

    private static void expandRelatives(Map<String, Object> fields, String key, String depth) {
        fields.put(key, true);
        if (!depth.isEmpty()) {
            fields.put(key + "_depth", depth);
        }
    }

    /** Reads the long form. Its own {@code indirect_selection} wins over {@code mode}. */
    static Criterion of(Map<?, ?> fields, IndirectSelection mode) {
        Object value = fields.get("value");
        if (value == null) {
            throw invalid("The criterion " + fields + " has no value.", "Add one, as in {method: tag, value: nightly}.")
                    .toException();
        }
        boolean childrensParents = isSet(fields.get("childrens_parents"));
        if (childrensParents && isSet(fields.get("children"))) {
            throw invalid(
                            "The criterion for '" + value + "' has both '@' before it and '+' after it.",
                            "'@' (childrens_parents) already takes all descendants, so drop the '+' (children).")
                    .toException();
        }
        List<String> method = List.of(String.valueOf(fields.get("method")).split("\\.", -1));
        Object ownMode = fields.get("indirect_selection");
        return new Criterion(
                Method.parse(method.get(0)),
                method.subList(1, method.size()),
                value,
                childrensParents,
                generations(fields, "parents"),
                generations(fields, "children"),
                ownMode == null ? mode : IndirectSelection.parse(ownMode.toString()));
    }

    String text() {
        return value.toString();
    }

    /** A switch that Jinja computed arrives as text. */
    static boolean isSet(@Nullable Object flag) {
        return flag != null
                && (flag.toString().equalsIgnoreCase("true") || flag.toString().equals("1"));
    }

    private static int generations(Map<?, ?> fields, String key) {
        if (!isSet(fields.get(key))) {
            return 0;
        }
        Object depth = fields.get(key + "_depth");
        // As in dbt, the number 0 in selectors.yml means no limit, though "0+" on the command line means none.
        if (depth == null || depth.equals(0L) || depth.equals("")) {
            return Integer.MAX_VALUE;
        }
        try {
            return Integer.parseInt(depth.toString());
        } catch (NumberFormatException e) {
            throw invalid("'" + depth + "' is not a depth of " + key + ".", "Give a number of generations, such as 2.")
                    .toException(e);
        }
    }

    private static Diagnostic invalid(String message, String hint) {
        return Diagnostic.of(SelectionErrorCode.SELECTION_INVALID, message).withHint(hint);
    }
}
