package dev.varve.warehouse;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.Suggestions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Stands in for a warehouse that Varve cannot reach, so that commands which need no database still work. */
record UnsupportedProvider(String type, List<String> supportedTypes) implements WarehouseProvider {
    private static final List<String> SECRET_WORDS = List.of("pass", "secret", "token", "key");

    @Override
    public Dialect dialect() {
        char quote = Set.of("bigquery", "databricks").contains(type) ? '`' : '"';
        return new StandardDialect(type, quote);
    }

    @Override
    public TargetDescription describe(Map<String, ?> settings) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        List<String> secrets = new ArrayList<>();
        settings.forEach((key, value) -> {
            if (SECRET_WORDS.stream().noneMatch(key::contains)) {
                fields.put(key, value);
            } else if (value instanceof String secret) {
                secrets.add(secret);
            }
        });
        ProfileSettings profile = new ProfileSettings(type, settings);
        String database =
                profile.firstText("database", "dbname", "project", "catalog").orElse("");
        String schema = profile.firstText("schema", "dataset").orElse("");
        fields.put("database", database);
        fields.put("schema", schema);
        return new TargetDescription(database, schema, fields, secrets);
    }

    @Override
    public Warehouse open(Map<String, ?> settings, Path workingDirectory) {
        throw Diagnostic.of(
                        StandardErrorCode.NOT_SUPPORTED, "Varve cannot connect to a warehouse of type '" + type + "'.")
                .withHint(Suggestions.hint(
                        type,
                        supportedTypes,
                        "Choose a target of type " + String.join(" or ", supportedTypes)
                                + ". Commands that need no database, such as parse and ls, work with any type."))
                .toException();
    }
}
