package dev.varve.project.template;

import dev.varve.jinja.Values;
import dev.varve.jinja.python.Escapes;
import dev.varve.jinja.python.Floats;
import dev.varve.jinja.python.Numbers;
import dev.varve.jinja.python.Ordering;
import dev.varve.jinja.python.PythonObject;
import java.io.StringWriter;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Writes a template's value as YAML in PyYAML's style: block collections, ASCII only, and Python's numbers. */
final class YamlDump {
    private final boolean sortKeys;
    private final Set<Integer> escaped = new HashSet<>();
    private boolean representable = true;

    private YamlDump(boolean sortKeys) {
        this.sortKeys = sortKeys;
    }

    /** Null if the value holds something that YAML has no type for. */
    static @Nullable String dump(@Nullable Object value, boolean sortKeys) {
        return new YamlDump(sortKeys).dump(value);
    }

    private @Nullable String dump(@Nullable Object value) {
        Node root = node(value);
        if (!representable) {
            return null;
        }
        DumperOptions options = new DumperOptions();
        options.setAllowUnicode(false);
        StringWriter writer = new StringWriter();
        new Yaml(options).serialize(root, writer);
        String yaml = writer.toString();
        for (int character : escaped) {
            String escape = Escapes.encode(character);
            yaml = yaml.replace(
                    escape, escape.substring(0, 2) + escape.substring(2).toUpperCase(Locale.ROOT));
        }
        boolean bareScalar = root instanceof ScalarNode && !yaml.startsWith("'") && !yaml.startsWith("\"");
        return bareScalar ? yaml + "...\n" : yaml;
    }

    private Node node(@Nullable Object value) {
        if (value instanceof Map<?, ?> dict) {
            List<NodeTuple> entries = new ArrayList<>();
            for (Map.Entry<?, ?> entry : sortKeys ? Ordering.sortedEntries(dict) : dict.entrySet()) {
                entries.add(new NodeTuple(node(entry.getKey()), node(entry.getValue())));
            }
            return new MappingNode(Tag.MAP, entries, DumperOptions.FlowStyle.BLOCK);
        }
        if (value instanceof Collection<?> collection) {
            List<Node> elements = new ArrayList<>();
            collection.forEach(element -> elements.add(node(element)));
            return new SequenceNode(Tag.SEQ, elements, DumperOptions.FlowStyle.BLOCK);
        }
        return scalar(value instanceof PythonObject object ? object.plain() : value);
    }

    private Node scalar(@Nullable Object value) {
        if (value instanceof String text) {
            text.codePoints().filter(c -> c < ' ' || c > '~').forEach(escaped::add);
            return scalar(Tag.STR, text);
        } else if (value == null || value instanceof Boolean) {
            return scalar(value == null ? Tag.NULL : Tag.BOOL, String.valueOf(value));
        } else if (value instanceof Double number) {
            String text = Floats.repr(number).replace("inf", ".inf").replace("nan", ".nan");
            return scalar(Tag.FLOAT, text.contains(".") ? text : text.replace("e", ".0e"));
        }
        boolean timestamp =
                value instanceof LocalDate || value instanceof LocalDateTime || value instanceof OffsetDateTime;
        representable &= timestamp || Numbers.isInteger(value);
        return scalar(timestamp ? Tag.TIMESTAMP : Tag.INT, Values.str(value));
    }

    private static Node scalar(Tag tag, String text) {
        DumperOptions.ScalarStyle style =
                text.contains("\n") ? DumperOptions.ScalarStyle.SINGLE_QUOTED : DumperOptions.ScalarStyle.PLAIN;
        return new ScalarNode(tag, text, null, null, style);
    }
}
