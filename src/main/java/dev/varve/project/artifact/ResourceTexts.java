package dev.varve.project.artifact;

import dev.varve.format.JsonEncoder;
import dev.varve.format.JsonEncoder.Encoded;
import dev.varve.project.manifest.Macro;
import dev.varve.project.manifest.MacroIndex;
import dev.varve.project.manifest.Resource;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The JSON of a manifest's resources. The writer asks for them from the first on, and other threads can work ahead from
 * the last back, even while the nodes still run.
 */
final class ResourceTexts {
    private static final int RECENT_CONFIGS = 16;

    private record Text(@Nullable Compilation compilation, Encoded json) {}

    private final List<Resource> resources;
    private final MacroIndex macros;
    private final Masking masking;
    private final AtomicReferenceArray<@Nullable Text> ready;
    private final Worker writer = new Worker();
    private volatile int taken = -1;

    ResourceTexts(List<Resource> resources, MacroIndex macros, Masking masking) {
        this.resources = resources;
        this.macros = macros;
        this.masking = masking;
        this.ready = new AtomicReferenceArray<>(resources.size());
    }

    /** Returns when it meets the writer, or has nothing left to do. */
    void workAhead(Predicate<String> passOver, Map<String, Compilation> compilations) {
        Worker worker = new Worker();
        try {
            for (int index = resources.size() - 1; index > taken; index--) {
                String id = resources.get(index).uniqueId();
                if (ready.get(index) == null && !passOver.test(id)) {
                    ready.set(index, worker.encode(resources.get(index), compilations.get(id)));
                }
            }
        } catch (RuntimeException failure) {
            // The writer meets the same fault, and reports it.
        }
    }

    /** For the writer alone. */
    @SuppressWarnings("ReferenceEquality") // An equal compilation would do, but costs more to recognise.
    Encoded take(int index, @Nullable Compilation compilation) {
        taken = Math.max(taken, index);
        Text text = ready.getAndSet(index, null);
        return (text != null && text.compilation() == compilation
                        ? text
                        : writer.encode(resources.get(index), compilation))
                .json();
    }

    private final class Worker {
        private final JsonEncoder encoder = new JsonEncoder();

        /** Most nodes share their config with their neighbours. */
        private final IdentityHashMap<Object, Encoded> configs = new IdentityHashMap<>();

        Text encode(Resource resource, @Nullable Compilation compilation) {
            // Listing what the built-in macros call would make every command parse them all.
            Map<String, Object> dictionary = resource instanceof Macro macro
                    ? ResourceDictionaries.macro(
                            macro, macros.isBuiltIn(macro) ? List.of() : macros.dependenciesOf(macro))
                    : ResourceDictionaries.of(resource, compilation);
            Object config = dictionary.get("config");
            if (config != null) {
                dictionary.put("config", encoded(config));
            }
            return new Text(compilation, encoder.encode(masking.apply(dictionary)));
        }

        private Encoded encoded(Object config) {
            Encoded known = configs.get(config);
            if (known == null) {
                if (configs.size() == RECENT_CONFIGS) {
                    configs.clear();
                }
                known = encoder.encode(masking.mask(config));
                configs.put(config, known);
            }
            return known;
        }
    }
}
