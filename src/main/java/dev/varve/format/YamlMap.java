package dev.varve.format;

import dev.varve.diagnostic.SourcePosition;
import java.util.AbstractMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A YAML mapping that remembers the line of each key. To everyone else it is an ordered map of plain values. */
public final class YamlMap extends AbstractMap<String, Object> {
    private final Map<String, Object> values = new LinkedHashMap<>();
    private final Map<String, Integer> lines = new HashMap<>();
    private final String file;
    private final int line;

    /** An empty mapping that starts at the given place. */
    public YamlMap(String file, int line) {
        this.file = file;
        this.line = line;
    }

    public SourcePosition position() {
        return new SourcePosition(file, line, null);
    }

    /** The place of a key, or of the mapping where it lacks the key. */
    public SourcePosition position(String key) {
        return new SourcePosition(file, lines.getOrDefault(key, line), null);
    }

    /** An empty mapping at the same place, whose keys will have the lines that they have here. */
    public YamlMap emptyCopy() {
        YamlMap copy = new YamlMap(file, line);
        copy.lines.putAll(lines);
        return copy;
    }

    public YamlMap copy() {
        YamlMap copy = emptyCopy();
        copy.values.putAll(values);
        return copy;
    }

    public void put(String key, @Nullable Object value, int keyLine) {
        values.put(key, value);
        lines.put(key, keyLine);
    }

    @Override
    public @Nullable Object put(String key, @Nullable Object value) {
        return values.put(key, value);
    }

    @Override
    public @Nullable Object get(Object key) {
        return values.get(key);
    }

    @Override
    public @Nullable Object remove(Object key) {
        return values.remove(key);
    }

    @Override
    public boolean containsKey(Object key) {
        return values.containsKey(key);
    }

    @Override
    public Set<Entry<String, Object>> entrySet() {
        return values.entrySet();
    }
}
