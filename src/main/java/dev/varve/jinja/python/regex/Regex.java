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
import dev.varve.jinja.python.Sequences;
import dev.varve.jinja.python.Slices;
import dev.varve.jinja.python.Strings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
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
        int length = Strings.length(text);
        int end = Slices.clamp(Math.max(0, to), length);
        int start = Math.min(end, Slices.clamp(Math.max(0, from), length));
        boolean all = method.startsWith("find");
        Search search = new Search(pattern, Strings.substring(text, 0, end), Strings.offset(text, start));
        List<Match> matches = new ArrayList<>();
        for (MatchResult result : search.run(all ? "search" : method, all ? 0 : 1)) {
            matches.add(new Match(this, text, result));
        }
        return switch (method) {
            case "finditer" -> LazyIterator.of(matches);
            case "findall" ->
                Sequences.drain(matches.stream().map(Match::findings).iterator());
            default -> matches.isEmpty() ? null : matches.get(0);
        };
    }

    Object substitute(String method, Parameters given) {
        String text = given.string("string");
        Callable function = given.get("repl") instanceof Callable callable ? callable : null;
        String template = function == null ? given.string("repl") : "";
        List<MatchResult> found = new Search(pattern, text, 0).run("search", given.integer("count", 0));
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (MatchResult place : found) {
            Match match = new Match(this, text, place);
            result.append(text, copied, place.start())
                    .append(function == null ? match.expand(template) : Values.str(function.call(Arguments.of(match))));
            Limits.checkText(result.length());
            copied = place.end();
        }
        result.append(text, copied, text.length());
        return method.equals("subn") ? Tuple.of(result.toString(), (long) found.size()) : result.toString();
    }

    List<@Nullable Object> split(Parameters given) {
        String text = given.string("string");
        List<@Nullable Object> parts = new ArrayList<>();
        int start = 0;
        for (MatchResult place : new Search(pattern, text, 0).run("search", given.integer("maxsplit", 0))) {
            parts.add(text.substring(start, place.start()));
            parts.addAll(new Match(this, text, place).groups(null));
            start = place.end();
        }
        parts.add(text.substring(start));
        return parts;
    }

    @Override
    public String repr() {
        return "re.compile(" + Values.repr(source) + ")";
    }
}
