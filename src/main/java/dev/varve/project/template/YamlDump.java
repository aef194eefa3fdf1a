package dev.varve.project.template;

import dev.varve.format.Yaml;
import dev.varve.jinja.Values;
import org.jspecify.annotations.Nullable;

/** toyaml. */
final class YamlDump {
    private YamlDump() {}

    static @Nullable String dump(@Nullable Object value, boolean sortKeys) {
        return Yaml.write(Values.plain(value));
    }
}
