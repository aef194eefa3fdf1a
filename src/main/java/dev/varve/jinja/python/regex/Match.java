package dev.varve.jinja.python.regex;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import dev.varve.jinja.python.Errors;
import dev.varve.jinja.python.Escapes;
import dev.varve.jinja.python.LazyIterator;
import dev.varve.jinja.python.Sequences;
import dev.varve.jinja.python.Strings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One match of a pattern. */
final class Match implements HostObject {
    private final Regex regex;
    private final String text;
    private final MatchResult result;

    Match(Regex regex, String text, MatchResult result) {
        this.regex = regex;
        this.text = text;
        this.result = result;
    }

    @Override
    public String typeName() {
        return "Match";
    }

    @Override
    public @Nullable Object attribute(String name) {
        return switch (name) {
            case "string" -> text;
            case "re" -> regex;
            case "lastindex" -> lastIndex();
            case "lastgroup" ->
                regex.groupNames().entrySet().stream()
                        .filter(group -> group.getValue().equals(lastIndex()))
                        .map(Map.Entry::getKey)
                        .findFirst()
                        .orElse(null);
            default -> Undefined.MISSING;
        };
    }

    private @Nullable Long lastIndex() {
        int last = 0;
        for (int group = 1; group <= result.groupCount(); group++) {
            if (result.end(group) > (last == 0 ? -1 : result.end(last))) {
                last = group;
            }
        }
        return last == 0 ? null : (Long) (long) last;
    }

    @Override
    public @Nullable Object item(@Nullable Object key) {
        return indexOrNegative(key) < 0 ? Undefined.MISSING : group(key, null);
    }

    @Override
    public Set<String> methods() {
        return Set.of("end", "expand", "group", "groupdict", "groups", "span", "start");
    }

    @Override
    public @Nullable Object invoke(String method, Arguments arguments) {
        return switch (method) {
            case "group" -> {
                List<@Nullable Object> groups =
                        Sequences.drain(LazyIterator.map(arguments.positional().iterator(), key -> group(key, null)));
                yield groups.isEmpty() ? result.group() : groups.size() == 1 ? groups.get(0) : Tuple.copyOf(groups);
            }
            case "groups" -> groups(arguments.bind(method, "default").get("default", null));
            case "groupdict" -> namedGroups(arguments.bind(method, "default").get("default", null));
            case "expand" -> expand(arguments.bind(method, "template").string("template"));
            default -> {
                Tuple span = span(index(arguments.bind(method, "group").get("group", 0L)));
                yield method.equals("span") ? span : span.get(method.equals("start") ? 0 : 1);
            }
        };
    }

    /** What {@code findall} lists for this match: its groups, its one group, or all of it. */
    @Nullable
    Object findings() {
        Tuple groups = groups("");
        return groups.isEmpty() ? result.group() : groups.size() == 1 ? groups.get(0) : groups;
    }

    Tuple groups(@Nullable Object fallback) {
        List<@Nullable Object> groups = new ArrayList<>();
        for (long group = 1; group <= result.groupCount(); group++) {
            groups.add(group(group, fallback));
        }
        return Tuple.copyOf(groups);
    }

    private Map<String, @Nullable Object> namedGroups(@Nullable Object fallback) {
        Map<String, @Nullable Object> groups = new LinkedHashMap<>();
        for (String name : regex.groupNames().keySet()) {
            groups.put(name, group(name, fallback));
        }
        return groups;
    }

    /** A replacement with its escapes and its references to groups filled in. */
    String expand(String template) {
        if (template.indexOf('\\') < 0) {
            return template;
        }
        return Pattern.compile("(?s)\\\\(0[0-7]{0,2}|[0-7]{3}|\\d\\d?|g<[^>]*>|.?)")
                .matcher(template)
                .replaceAll(escape -> Matcher.quoteReplacement(unescape(escape.group(1))));
    }

    private String unescape(String escape) {
        char first = escape.isEmpty() ? 'g' : escape.charAt(0);
        if (escape.startsWith("g<")) {
            return Values.str(group(Strings.indexOrName(escape.substring(2, escape.length() - 1)), ""));
        } else if (first >= '0' && first <= '9') {
            return first == '0' || escape.length() == 3
                    ? Character.toString(Integer.parseInt(escape, 8))
                    : Values.str(group(Long.parseLong(escape), ""));
        } else if (Escapes.control(first) >= 0) {
            return Character.toString(Escapes.control(first));
        } else if (first < 0x80 && Character.isLetter(first)) {
            throw Errors.value("\\" + escape + " is not a valid escape in a replacement");
        }
        return first == '\\' ? "\\" : "\\" + escape;
    }

    private @Nullable Object group(@Nullable Object key, @Nullable Object fallback) {
        String group = result.group(index(key));
        return group == null ? fallback : group;
    }

    private Tuple span(int group) {
        if (result.start(group) < 0) {
            return Tuple.of(-1L, -1L);
        }
        return Tuple.of(
                (long) text.codePointCount(0, result.start(group)), (long) text.codePointCount(0, result.end(group)));
    }

    private int index(@Nullable Object key) {
        int index = indexOrNegative(key);
        if (index < 0) {
            throw Errors.value("The pattern has no group " + Values.repr(key));
        }
        return index;
    }

    private int indexOrNegative(@Nullable Object key) {
        Object number = key instanceof String name ? regex.groupNames().get(name) : key;
        return number instanceof Long index && index >= 0 && index <= result.groupCount() ? index.intValue() : -1;
    }

    @Override
    public String repr() {
        return "<re.Match object; span=" + Values.repr(span(0)) + ", match=" + Values.repr(result.group()) + ">";
    }
}
