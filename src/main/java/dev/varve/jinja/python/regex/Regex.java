package dev.varve.jinja.python.regex;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.Callable;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Limits;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import dev.varve.jinja.python.LazyIterator;
import dev.varve.jinja.python.Slices;
import dev.varve.jinja.python.Strings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A compiled pattern. */
record Regex(String source, int flags, Pattern pattern, Map<String, Long> groupNames) implements HostObject {
    private static final Set<String> METHODS =
            Set.of("findall", "finditer", "fullmatch", "match", "search", "split", "sub", "subn");

    @Override
    public String typeName() {
        return "Pattern";
    }

    @Override
    public Object attribute(String name) {
        return switch (name) {
            case "pattern" -> source;
            case "flags" -> (long) flags;
            case "groups" -> (long) pattern.matcher("").groupCount();
            case "groupindex" -> new LinkedHashMap<>(groupNames);
            default -> Undefined.MISSING;
        };
    }

    @Override
    public Set<String> methods() {
        return METHODS;
    }

    @Override
    public @Nullable Object invoke(String method, Arguments arguments) {
        return switch (method) {
            case "sub", "subn" -> substitute(method, arguments.bind(method, "repl", "string", "count"));
            case "split" -> split(arguments.bind(method, "string", "maxsplit"));
            default -> {
                Parameters given = arguments.bind(method, "string", "pos", "endpos");
                yield find(
                        method,
                        given.string("string"),
                        given.integer("pos", 0),
                        given.integer("endpos", Long.MAX_VALUE));
            }
        };
    }

    @Nullable
    Object find(String method, String text, long from, long to) {
        String window = Strings.substring(text, 0, Slices.clamp(Math.max(0, to), Strings.length(text)));
        int start = Strings.offset(window, Slices.clamp(Math.max(0, from), Strings.length(window)));
        Matcher matcher = matcher(window)
                .region(start, window.length())
                .useAnchoringBounds(false)
                .useTransparentBounds(true);
        return switch (method) {
            case "match" -> matcher.lookingAt() ? new Match(this, text, matcher) : null;
            case "fullmatch" -> matcher.matches() ? new Match(this, text, matcher) : null;
            case "search" -> matcher.find() ? new Match(this, text, matcher) : null;
            case "finditer" ->
                new LazyIterator(() -> matcher.find() ? new Match(this, text, matcher) : LazyIterator.END);
            default -> {
                List<@Nullable Object> found = new ArrayList<>();
                while (matcher.find()) {
                    Tuple groups = new Match(this, text, matcher).groups("");
                    found.add(groups.isEmpty() ? matcher.group() : groups.size() == 1 ? groups.get(0) : groups);
                }
                yield found;
            }
        };
    }

    Object substitute(String method, Parameters given) {
        String text = given.string("string");
        Callable function = given.get("repl") instanceof Callable callable ? callable : null;
        String template = function == null ? given.string("repl") : "";
        long limit = given.integer("count", 0);
        StringBuilder result = new StringBuilder();
        long count = 0;
        int copied = 0;
        for (Matcher matcher = matcher(text); (limit == 0 || count < limit) && matcher.find(); count++) {
            Match match = new Match(this, text, matcher);
            result.append(text, copied, matcher.start())
                    .append(function == null ? match.expand(template) : Values.str(function.call(Arguments.of(match))));
            Limits.checkText(result.length());
            copied = matcher.end();
        }
        result.append(text, copied, text.length());
        return method.equals("subn") ? Tuple.of(result.toString(), count) : result.toString();
    }

    List<@Nullable Object> split(Parameters given) {
        String text = given.string("string");
        long limit = given.integer("maxsplit", 0);
        List<@Nullable Object> parts = new ArrayList<>();
        int start = 0;
        Matcher matcher = matcher(text);
        for (long count = 0; (limit == 0 || count < limit) && matcher.find(); count++) {
            parts.add(text.substring(start, matcher.start()));
            parts.addAll(new Match(this, text, matcher).groups(null));
            start = matcher.end();
        }
        parts.add(text.substring(start));
        return parts;
    }

    private Matcher matcher(String text) {
        return pattern.matcher(new Interruptible(text));
    }

    @Override
    public String repr() {
        return "re.compile(" + Values.repr(source) + ")";
    }

    /** Lets a match that backtracks without end be cancelled. */
    private record Interruptible(String text) implements CharSequence {
        @Override
        public char charAt(int index) {
            Limits.checkCancelled();
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.substring(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
