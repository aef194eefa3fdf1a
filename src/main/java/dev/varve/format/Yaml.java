package dev.varve.format;

import dev.varve.diagnostic.SourcePosition;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;

/** YAML 1.1 text to plain values and back. Mappings are read as {@link YamlMap}s, whose keys are always text. */
public final class Yaml {
    private Yaml() {}

    /**
     * The one document in the text, or null where it is empty. Of two equal keys the later wins.
     *
     * @param file what messages call the text
     */
    public static @Nullable Object parse(String file, String text) {
        return parse(file, text, (key, position) -> {});
    }

    /** Also reports each key that repeats an earlier one of its mapping. */
    public static @Nullable Object parse(String file, String text, BiConsumer<String, SourcePosition> onDuplicateKey) {
        return new YamlReader(file, text, onDuplicateKey).document();
    }

    /** Block-style text of maps, lists, strings, numbers, booleans and nulls. */
    public static String write(@Nullable Object value) {
        DumperOptions options = new DumperOptions();
        options.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
        options.setDereferenceAliases(true);
        return new org.yaml.snakeyaml.Yaml(options).dump(value);
    }
}
