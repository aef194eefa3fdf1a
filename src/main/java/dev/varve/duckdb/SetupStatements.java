package dev.varve.duckdb;

import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.ProfileSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The SQL that a target's {@code extensions}, {@code secrets}, {@code attach} and {@code settings} stand for. */
record SetupStatements(DuckDbTarget target, Path workingDirectory, Dialect dialect) {
    /** One statement, with the profile key that it comes from. */
    record Step(String key, String sql) {}

    /** What runs once, when the database opens. */
    List<Step> forDatabase() {
        List<Step> steps = new ArrayList<>();
        for (Object extension : target.settings().list("extensions")) {
            steps.add(new Step("extensions", extension(extension)));
        }
        List<ProfileSettings> secrets = target.sections("secrets");
        target.settings().text("use_credential_provider").ifPresent(provider -> {
            if (!provider.equals("aws")) {
                throw target.settings().invalid("use_credential_provider", "aws");
            }
            secrets.add(target.settings().nested("secrets", Map.of("type", "s3", "provider", "credential_chain")));
        });
        for (int i = 0; i < secrets.size(); i++) {
            steps.add(new Step("secrets", secret(secrets.get(i), i + 1)));
        }
        for (ProfileSettings attachment : target.sections("attach")) {
            steps.add(new Step("attach", attach(attachment)));
        }
        return steps;
    }

    /** What runs on each connection, since many settings belong to one. */
    List<Step> forConnection() {
        List<Step> steps = new ArrayList<>();
        if (!workingDirectory.toAbsolutePath().equals(Path.of("").toAbsolutePath())) {
            steps.add(new Step("path", "set file_search_path = " + text(workingDirectory)));
        }
        target.settings()
                .section("settings")
                .entries()
                .forEach((name, value) -> steps.add(new Step("settings", "set " + name + " = " + text(value))));
        return steps;
    }

    private String extension(Object extension) {
        String name;
        String origin = "";
        if (extension instanceof String plain) {
            name = plain;
        } else {
            ProfileSettings fields = target.settings().nested("extensions", extension);
            name = fields.requiredText("name");
            String repository = fields.requiredText("repo");
            origin = " from " + (repository.matches("\\w+|'.*'") ? repository : text(repository));
        }
        return "install " + text(name) + origin + "; load " + text(name);
    }

    private String secret(ProfileSettings secret, int number) {
        StringJoiner options = new StringJoiner(", ", " (", ")").add("type " + secret.requiredText("type"));
        secret.entries().forEach((key, value) -> {
            if (key.equals("provider") || (key.equals("extra_http_headers") && value instanceof String)) {
                options.add(key + " " + value);
            } else if (!Set.of("type", "name", "persistent").contains(key)) {
                options.add(key + " " + secretValue(value));
            }
        });
        String name = secret.text("name").orElse("_dbt_secret_" + number);
        return "create or replace " + (secret.flag("persistent", false) ? "persistent " : "") + "secret "
                + dialect.quote(name) + options;
    }

    private String secretValue(Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> text(entry.getKey()) + ": " + text(entry.getValue()))
                    .collect(Collectors.joining(", ", "map {", "}"));
        } else if (value instanceof List<?> list) {
            return list.stream().map(this::text).collect(Collectors.joining(", ", "[", "]"));
        }
        return text(value);
    }

    private String attach(ProfileSettings attachment) {
        Map<String, Object> options = attachment.section("options").entries();
        for (String key : List.of("type", "secret", "read_only")) {
            Object direct = key.equals("read_only") ? attachment.flag(key, false) : attachment.value(key);
            if (direct != null && !direct.equals(false) && options.put(key, direct) != null) {
                throw attachment.invalid(key, "given either by itself or under 'options', not in both places");
            }
        }
        StringJoiner written = new StringJoiner(", ", " (", ")").setEmptyValue("");
        options.forEach((key, value) -> {
            if (value.equals(true)) {
                written.add(key);
            } else if (!value.equals(false)) {
                boolean bare = !(value instanceof String string)
                        || key.equals("type")
                        || key.equals("secret")
                        || string.strip().matches("'.*'|\".*\"");
                written.add(key + " " + (bare ? value : text(value)));
            }
        });
        String path = attachment.requiredText("path").split("\\?", 2)[0];
        boolean connectionString = path.contains("=") && options.containsKey("type");
        String alias = attachment
                .text("alias")
                .map(name -> " as " + (name.startsWith("\"") ? name : dialect.quote(name)))
                .orElse("");
        return "attach if not exists " + text(connectionString ? path : DuckDbTarget.locate(path, workingDirectory))
                + alias + written;
    }

    private String text(@Nullable Object value) {
        return dialect.literal(String.valueOf(value));
    }
}
