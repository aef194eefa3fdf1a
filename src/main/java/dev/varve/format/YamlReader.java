package dev.varve.format;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.VarveException;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.scanner.ScannerImpl;

/** Builds plain values straight from SnakeYAML's events, which keeps lines and never constructs other classes. */
final class YamlReader {
    private static final String STANDARD_TAG = "tag:yaml.org,2002:";
    private static final int MAX_DEPTH = 200;
    private static final int MAX_ALIASED_VALUES = 1_000_000;

    /** A long text counts as several values. */
    private static final int CHARACTERS_PER_VALUE = 50;

    /** What an anchor names, with how many values and how many levels it has once its own aliases are spelt out. */
    private record Anchored(@Nullable Object value, long size, int height) {}

    private final String file;
    private final String text;
    private final BiConsumer<String, SourcePosition> onDuplicateKey;
    private final ParserImpl parser;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private long values;
    private long aliasedValues;
    private int deepest;

    YamlReader(String file, String text, BiConsumer<String, SourcePosition> onDuplicateKey) {
        this.file = file;
        this.text = text;
        this.onDuplicateKey = onDuplicateKey;
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        this.parser = new ParserImpl(
                text.indexOf('\t') < 0
                        ? new ScannerImpl(new StreamReader(text), options)
                        : new TabTolerantScanner(text, options));
    }

    @Nullable
    Object document() {
        try {
            parser.getEvent();
            if (parser.getEvent().is(Event.ID.StreamEnd)) {
                return null;
            }
            Object value = value(parser.getEvent(), 0);
            parser.getEvent();
            Event next = parser.getEvent();
            if (!next.is(Event.ID.StreamEnd)) {
                throw error(
                        "a second document starts here",
                        line(next),
                        "Remove the '---', or move what follows it to a file of its own.");
            }
            return value;
        } catch (MarkedYAMLException e) {
            throw syntaxError(e);
        } catch (YAMLException e) {
            long clean = text.lines().takeWhile(StreamReader::isPrintable).count();
            throw error(
                    String.valueOf(e.getMessage()),
                    clean < text.lines().count() ? (int) clean + 1 : 0,
                    "Remove control characters, and save the file as UTF-8.");
        }
    }

    private @Nullable Object value(Event event, int depth) {
        if (event instanceof AliasEvent alias) {
            return aliased(alias, depth);
        }
        long valuesBefore = values++;
        int deepestBefore = deepest;
        deepest = checkedDepth(depth, event);
        Object value;
        if (event instanceof ScalarEvent scalar) {
            values += scalar.getValue().length() / CHARACTERS_PER_VALUE;
            value = scalar(scalar);
        } else {
            value = event.is(Event.ID.SequenceStart) ? sequence(depth) : mapping(line(event), depth);
        }
        String anchor = ((NodeEvent) event).getAnchor();
        if (anchor != null) {
            anchors.put(anchor, new Anchored(value, values - valuesBefore, deepest - depth));
        }
        deepest = Math.max(deepest, deepestBefore);
        return value;
    }

    /** An alias shares its value here, but whoever renders or writes the document spells each one out. */
    private @Nullable Object aliased(AliasEvent alias, int depth) {
        Anchored anchored = anchors.get(alias.getAnchor());
        if (anchored == null) {
            throw error(
                    "the alias *" + alias.getAnchor() + " has no finished anchor before it",
                    line(alias),
                    "Define &" + alias.getAnchor() + " earlier in this file, or quote text that starts with *.");
        }
        deepest = Math.max(deepest, checkedDepth(depth + anchored.height(), alias));
        values += anchored.size();
        aliasedValues += anchored.size();
        if (aliasedValues > MAX_ALIASED_VALUES) {
            throw pastLimit(
                    "The aliases in this YAML stand for more than " + MAX_ALIASED_VALUES + " values",
                    alias,
                    "Look for aliases of aliases, or split the file.");
        }
        return anchored.value();
    }

    private int checkedDepth(int depth, Event event) {
        if (depth > MAX_DEPTH) {
            throw pastLimit("This YAML is nested more than " + MAX_DEPTH + " levels deep", event, "Flatten it.");
        }
        return depth;
    }

    private VarveException pastLimit(String message, Event event, String hint) {
        return Diagnostic.of(YamlErrorCode.YAML_LIMIT, message)
                .at(SourcePosition.of(file, line(event), text))
                .withHint(hint)
                .toException();
    }

    private List<Object> sequence(int depth) {
        List<Object> items = new ArrayList<>();
        for (Event event = parser.getEvent(); !event.is(Event.ID.SequenceEnd); event = parser.getEvent()) {
            items.add(value(event, depth + 1));
        }
        return items;
    }

    private YamlMap mapping(int line, int depth) {
        YamlMap own = new YamlMap(file, line);
        List<Object> merged = new ArrayList<>();
        for (Event event = parser.getEvent(); !event.is(Event.ID.MappingEnd); event = parser.getEvent()) {
            String key = key(event, depth);
            values += key.length() / CHARACTERS_PER_VALUE;
            Object value = value(parser.getEvent(), depth + 1);
            if (key.equals("<<") && event instanceof ScalarEvent scalar && scalar.isPlain()) {
                merged.addAll(0, Plain.list(value));
                continue;
            }
            if (own.containsKey(key)) {
                onDuplicateKey.accept(key, SourcePosition.of(file, line(event), text));
            }
            own.put(key, value, line(event));
        }
        return merged.isEmpty() ? own : merge(own, merged, line);
    }

    /** A mapping's own keys win, and then those of the earliest merged mapping. */
    private YamlMap merge(YamlMap own, List<Object> merged, int line) {
        merged.add(0, own);
        YamlMap result = new YamlMap(file, line);
        for (int i = merged.size() - 1; i >= 0; i--) {
            if (!(merged.get(i) instanceof YamlMap layer)) {
                throw error(
                        "'<<' merges something that is not a mapping",
                        line,
                        "Give it an alias of a mapping, or a list of them.");
            }
            layer.forEach(
                    (key, value) -> result.put(key, value, layer.position(key).line()));
        }
        return result;
    }

    /** Keys are text as written, so a column called {@code on} or {@code 2024} keeps its name. */
    private String key(Event event, int depth) {
        if (event instanceof ScalarEvent scalar && scalar.getAnchor() == null) {
            return scalar.getValue();
        }
        Object key = value(event, depth + 1);
        if (key instanceof Map || key instanceof List) {
            throw error("a key is a mapping or a list", line(event), "Put quotes around a value that starts with {{.");
        }
        return String.valueOf(key);
    }

    private @Nullable Object scalar(ScalarEvent scalar) {
        String value = scalar.getValue();
        String tag = scalar.getTag();
        try {
            if (tag == null || tag.equals("!")) {
                return scalar.isPlain() ? YamlScalars.resolve(value) : value;
            }
            return switch (tag.startsWith(STANDARD_TAG) ? tag.substring(STANDARD_TAG.length()) : "") {
                case "str" -> value;
                case "float" -> Double.valueOf(value.replace("_", ""));
                case "int", "bool", "null", "timestamp" -> YamlScalars.resolve(value);
                case "binary" -> Base64.getMimeDecoder().decode(value);
                default ->
                    throw error(
                            "the tag " + tag + " is unknown",
                            line(scalar),
                            "Put quotes around text that starts with !.");
            };
        } catch (DateTimeException | IllegalArgumentException e) {
            throw error(
                    "'" + value + "' is not a possible date or number",
                    line(scalar),
                    "Correct it, or put quotes around it to make it text.");
        }
    }

    private VarveException syntaxError(MarkedYAMLException e) {
        Mark mark = e.getProblemMark();
        // An unclosed quote or bracket is noticed at the end of the file, far from where it was opened.
        if (e.getContextMark() != null && (mark == null || mark.getIndex() >= text.codePointCount(0, text.length()))) {
            mark = e.getContextMark();
        }
        int line = mark == null ? 0 : mark.getLine() + 1;
        String excerpt =
                Objects.requireNonNullElse(SourcePosition.of(file, line, text).excerpt(), "");
        if (excerpt.substring(0, excerpt.length() - excerpt.stripLeading().length())
                .contains("\t")) {
            return error("a line is indented with a tab", line, "YAML allows only spaces for indentation.");
        }
        // A key that lacks its plain space runs on into the next line, which is where the fault is noticed.
        for (int near = line; near >= line - 1; near--) {
            String nearby = SourcePosition.of(file, near, text).excerpt();
            if (nearby != null && nearby.matches("(?s)( *|[^:]*:| *-)\u00a0.*")) {
                return error("a line has a no-break space", near, "Type an ordinary space in its place.");
            }
        }
        String hint = excerpt.contains("{{") || excerpt.contains("{%")
                ? "Jinja must be inside a quoted value, as in \"{{ var('x') }}\"."
                : "Check the indentation, and that quotes and brackets are closed. Quote text that contains ': '.";
        return error(e.getProblem().strip(), line, hint);
    }

    private VarveException error(String problem, int line, String hint) {
        return Diagnostic.of(YamlErrorCode.YAML_SYNTAX, "Invalid YAML: " + problem)
                .at(SourcePosition.of(file, line, text))
                .withHint(hint)
                .toException();
    }

    private static int line(Event event) {
        return event.getStartMark().getLine() + 1;
    }
}
