package dev.varve.engine.context;

import dev.varve.format.Plain;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Tuple;
import dev.varve.project.artifact.ManifestSection;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.Resource;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * {@code graph}, the one value that all of a run's threads share. Packages keep caches in it and count on Python to make
 * each step on a dict or a list atomic, so every dict and list in it is reached through a view that holds one lock.
 */
final class GraphObject {
    private GraphObject() {}

    static Map<Object, @Nullable Object> of(Manifest manifest, Function<Resource, Map<String, Object>> describe) {
        Map<Object, @Nullable Object> sections = new LinkedHashMap<>();
        for (String name : List.of(
                "exposures",
                "functions",
                "groups",
                "metrics",
                "nodes",
                "sources",
                "semantic_models",
                "saved_queries")) {
            sections.put(name, Plain.mapOf());
        }
        for (Resource resource : manifest.resources().values()) {
            Object section =
                    sections.get(ManifestSection.holding(resource.type()).key());
            if (section != null) {
                Plain.map(section).put(resource.uniqueId(), ModelDictionary.copy(describe.apply(resource)));
            }
        }
        return new GraphObject().new GuardedMap(sections);
    }

    @SuppressWarnings("unchecked")
    private @Nullable Object guard(@Nullable Object value) {
        if (value instanceof GuardedMap
                || value instanceof GuardedList
                || value instanceof HostObject
                || value instanceof Tuple) {
            return value;
        }
        if (value instanceof Map<?, ?> map) {
            return new GuardedMap((Map<Object, @Nullable Object>) map);
        }
        return value instanceof List<?> list ? new GuardedList((List<@Nullable Object>) list) : value;
    }

    /** Loops run over a copy of the entries, so that another thread's change cannot break them. */
    private final class GuardedMap extends AbstractMap<Object, @Nullable Object> {
        private final Map<Object, @Nullable Object> entries;

        GuardedMap(Map<Object, @Nullable Object> entries) {
            this.entries = entries;
        }

        private <T extends @Nullable Object> T locked(Function<Map<Object, @Nullable Object>, T> step) {
            synchronized (GraphObject.this) {
                return step.apply(entries);
            }
        }

        @Override
        public int size() {
            return locked(Map::size);
        }

        @Override
        public boolean containsKey(@Nullable Object key) {
            return locked(map -> map.containsKey(key));
        }

        @Override
        public @Nullable Object get(@Nullable Object key) {
            return guard(locked(map -> map.get(key)));
        }

        @Override
        public @Nullable Object put(Object key, @Nullable Object value) {
            return guard(locked(map -> map.put(key, value)));
        }

        @Override
        public @Nullable Object putIfAbsent(Object key, @Nullable Object value) {
            return guard(locked(map -> map.containsKey(key) ? map.get(key) : map.put(key, value)));
        }

        @Override
        public @Nullable Object remove(@Nullable Object key) {
            return guard(locked(map -> map.remove(key)));
        }

        @Override
        public void clear() {
            synchronized (GraphObject.this) {
                entries.clear();
            }
        }

        @Override
        public Set<Entry<Object, @Nullable Object>> entrySet() {
            Map<Object, @Nullable Object> copy = locked(LinkedHashMap::new);
            copy.replaceAll((key, value) -> guard(value));
            return copy.entrySet();
        }
    }

    private final class GuardedList extends AbstractList<@Nullable Object> implements RandomAccess {
        private final List<@Nullable Object> elements;

        GuardedList(List<@Nullable Object> elements) {
            this.elements = elements;
        }

        private <T extends @Nullable Object> T locked(Function<List<@Nullable Object>, T> step) {
            synchronized (GraphObject.this) {
                return step.apply(elements);
            }
        }

        @Override
        public int size() {
            return locked(List::size);
        }

        @Override
        public @Nullable Object get(int index) {
            return guard(locked(list -> list.get(index)));
        }

        @Override
        public @Nullable Object set(int index, @Nullable Object value) {
            return guard(locked(list -> list.set(index, value)));
        }

        @Override
        public boolean add(@Nullable Object value) {
            return locked(list -> list.add(value));
        }

        @Override
        public void add(int index, @Nullable Object value) {
            synchronized (GraphObject.this) {
                elements.add(index, value);
            }
        }

        @Override
        public boolean addAll(Collection<?> values) {
            return locked(list -> list.addAll(values));
        }

        @Override
        public @Nullable Object remove(int index) {
            return guard(locked(list -> list.remove(index)));
        }

        @Override
        public Iterator<@Nullable Object> iterator() {
            List<@Nullable Object> copy = locked(ArrayList::new);
            copy.replaceAll(GraphObject.this::guard);
            return copy.iterator();
        }
    }
}
