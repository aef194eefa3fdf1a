package dev.varve.project.parse;

import dev.varve.format.Plain;
import dev.varve.format.YamlMap;
import dev.varve.jinja.Scope;
import dev.varve.project.config.Fields;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.config.YamlRenderer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One item of a {@code data_tests} list, taken apart.
 *
 * @param arguments not rendered, and without {@code model}
 * @param config rendered
 * @param details holds the item's {@code name} and {@code description}
 * @param hasBareArguments whether it has arguments that are not under {@code arguments}
 */
record TestUse(
        @Nullable String namespace,
        String testName,
        Map<String, Object> arguments,
        Fields config,
        Fields details,
        boolean hasBareArguments) {
    /** Settings that may be written among the arguments, in the order in which dbt puts them in a test's code. */
    private static final List<String> SETTINGS = List.of(
            "severity",
            "tags",
            "enabled",
            "where",
            "limit",
            "warn_if",
            "error_if",
            "fail_calc",
            "store_failures",
            "store_failures_as",
            "meta",
            "database",
            "schema",
            "alias");

    /** The items under a mapping's {@code data_tests}, or under the older {@code tests}. */
    static List<TestUse> listedIn(Fields holder, @Nullable String columnName, Scope scope, boolean nestedArguments) {
        boolean older = !holder.list("tests").isEmpty();
        if (older && holder.has("data_tests")) {
            throw holder.invalid(
                    ProjectErrorCode.INVALID_TEST,
                    "tests",
                    "repeats 'data_tests'",
                    "Put all the tests under 'data_tests'.");
        }
        String key = older ? "tests" : "data_tests";
        List<TestUse> uses = new ArrayList<>();
        for (Object item : holder.list(key)) {
            if (!(item instanceof String || item instanceof Map)) {
                throw holder.invalid(
                        ProjectErrorCode.INVALID_TEST,
                        key,
                        "has an item that is not a test",
                        "Write a test's name, or its name with its arguments below it.");
            }
            Fields fields = Fields.of(
                    item instanceof String name ? Plain.mapOf(name, null) : Plain.map(item),
                    "a test of " + holder.subject(),
                    holder.position(key));
            uses.add(read(fields, columnName, scope, nestedArguments));
        }
        return uses;
    }

    private static TestUse read(Fields item, @Nullable String columnName, Scope scope, boolean nestedArguments) {
        boolean namedByKey = !item.has("test_name");
        if (namedByKey && item.values().size() != 1) {
            throw ProjectErrorCode.INVALID_TEST.error(
                    item.position(),
                    "An item of " + item.subject().substring(2) + " must have one key, the test's name, but has "
                            + item.values().keySet(),
                    "Indent the test's arguments further than its name.");
        }
        String fullName = namedByKey ? item.values().keySet().iterator().next() : item.requiredText("test_name");
        YamlMap written = (namedByKey ? item.mapping(fullName) : item).values();
        YamlMap arguments = written.copy();
        arguments.remove("test_name");
        Fields details =
                new Fields(arguments, "test '" + fullName + "'" + item.subject().substring("a test".length()));
        boolean bare = !details.has("arguments")
                && !List.of("config", "column_name", "description", "name").containsAll(arguments.keySet());
        if (columnName != null) {
            arguments.put("column_name", columnName);
        }
        if (nestedArguments && !(arguments.get("arguments") instanceof List)) {
            Fields nested = details.mapping("arguments");
            arguments.remove("arguments");
            arguments.putAll(nested.values());
        }
        if (arguments.containsKey("model")) {
            throw details.invalid(
                    ProjectErrorCode.INVALID_TEST,
                    "model",
                    "cannot be given",
                    "It is always the tested relation. Use another name for the argument.");
        }
        Fields config = takeConfig(details, scope);
        Map<String, Object> rest = new LinkedHashMap<>(arguments);
        rest.remove("name");
        rest.remove("description");
        int dot = fullName.indexOf('.');
        String testName = identifier(fullName.substring(dot + 1), item, fullName);
        return new TestUse(
                dot < 0 ? null : identifier(fullName.substring(0, dot), item, fullName),
                testName,
                rest,
                config,
                details,
                bare);
    }

    private static String identifier(String text, Fields item, String fullName) {
        if (text.isEmpty()
                || Character.isDigit(text.charAt(0))
                || !TestNames.sanitize(text).equals(text)) {
            throw ProjectErrorCode.INVALID_TEST.error(
                    item.position(),
                    "'" + fullName + "' is not the name of a test",
                    "Write a name such as not_null or dbt_utils.equality, with a colon after it if it has arguments.");
        }
        return text;
    }

    /** Removes the settings from among the arguments. */
    private static Fields takeConfig(Fields arguments, Scope scope) {
        Fields nested = arguments.mapping("config");
        YamlRenderer renderer = new YamlRenderer(scope);
        YamlMap config = nested.values().emptyCopy();
        Set<String> keys = new LinkedHashSet<>(SETTINGS);
        keys.addAll(nested.values().keySet());
        for (String key : keys) {
            boolean beside = SETTINGS.contains(key) && arguments.has(key);
            if (beside && nested.has(key)) {
                throw arguments.invalid(
                        ProjectErrorCode.INVALID_TEST,
                        key,
                        "is set both here and under 'config'",
                        "Keep the one under 'config'.");
            }
            Fields holder = beside ? arguments : nested;
            Object value = holder.get(key) instanceof String ? renderer.render(holder.values(), key) : holder.get(key);
            if (value != null) {
                config.put(key, value, holder.position(key).line());
            }
        }
        arguments.values().keySet().removeAll(SETTINGS);
        arguments.values().remove("config");
        return new Fields(config, arguments.subject());
    }

    /** The macro's name, with its package where one is written. */
    String macroCall() {
        return (namespace == null ? "" : namespace + ".") + "test_" + testName;
    }
}
