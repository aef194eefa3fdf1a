package dev.varve.duckdb;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.warehouse.ProfileSettings;
import dev.varve.warehouse.TargetDescription;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A target of type {@code duckdb}: which database it names, and what templates may see of it. */
record DuckDbTarget(ProfileSettings settings) {
    static final String IN_MEMORY = ":memory:";

    /** These configure Python code that dbt-duckdb runs. */
    private static final List<String> PYTHON_KEYS = List.of("plugins", "remote", "filesystems", "module_paths");

    private static final List<String> SECRET_WORDS = List.of("secret", "password", "token", "key", "connection_string");

    String path() {
        return settings.text("path").orElse(IN_MEMORY);
    }

    /** Whether a path names a file on this machine, as opposed to memory, a URL or an extension's service. */
    static boolean isFile(String path) {
        int colon = path.indexOf(':');
        return !path.isEmpty() && colon != 0 && (colon < 2 || path.lastIndexOf('/', colon) >= 0);
    }

    /** DuckDB takes a relative path from the process's directory, which need not be the invocation's. */
    static String locate(String path, Path workingDirectory) {
        return isFile(path) && !path.startsWith("~")
                ? workingDirectory.resolve(path).toString()
                : path;
    }

    /** The name that the database gets from its file. */
    String nameFromPath() {
        String path = path();
        if (path.startsWith(IN_MEMORY)) {
            return "memory";
        }
        String location =
                isFile(path) ? path : path.substring(path.lastIndexOf(':') + 1).split("\\?", 2)[0];
        String file = location.substring(Math.max(location.lastIndexOf('/'), location.lastIndexOf('\\')) + 1);
        String name = file.lastIndexOf('.') > 0 ? file.substring(0, file.lastIndexOf('.')) : file;
        if (name.isEmpty() && !path.startsWith("md:") && !path.startsWith("motherduck:")) {
            throw settings.invalid("path", "the name of a database file, or " + IN_MEMORY);
        }
        return name.isEmpty() ? "my_db" : name;
    }

    String database() {
        String derived = nameFromPath();
        String database = settings.firstText("database", "dbname").orElse(derived);
        if (database.equals(derived) || settings.value("remote") != null) {
            return database;
        }
        for (ProfileSettings attachment : sections("attach")) {
            if (database.equals(attachment.value("alias"))) {
                return database;
            }
        }
        throw settings.invalid(
                "database", "'" + derived + "', the name that comes from 'path', or the alias of an attached database");
    }

    List<ProfileSettings> sections(String key) {
        List<ProfileSettings> sections = new ArrayList<>();
        for (Object item : settings.list(key)) {
            sections.add(settings.nested(key, item));
        }
        return sections;
    }

    TargetDescription describe() {
        String database = database();
        String schema = settings.text("schema").orElse("main");
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("database", database);
        fields.put("schema", schema);
        fields.put("path", path());
        fields.put("config_options", settings.value("config_options"));
        fields.put("extensions", settings.value("extensions"));
        fields.put("settings", settings.section("settings").entries());
        fields.put("external_root", settings.text("external_root").orElse("."));
        for (String key : List.of("use_credential_provider", "attach", "filesystems", "remote", "plugins")) {
            fields.put(key, settings.value(key));
        }
        fields.put("disable_transactions", disablesTransactions());
        return new TargetDescription(database, schema, fields, secrets());
    }

    boolean disablesTransactions() {
        return settings.flag("disable_transactions", false);
    }

    private List<String> secrets() {
        List<ProfileSettings> holders = sections("secrets");
        holders.addAll(
                List.of(settings.section("settings"), settings.section("config_options"), settings.section("remote")));
        List<String> secrets = new ArrayList<>();
        for (ProfileSettings holder : holders) {
            for (Map.Entry<String, Object> entry : holder.entries().entrySet()) {
                for (String word : SECRET_WORDS) {
                    if (entry.getKey().toLowerCase(Locale.ROOT).endsWith(word)) {
                        secrets.add(entry.getValue().toString());
                    }
                }
            }
        }
        addPasswordsIn(path(), secrets);
        for (ProfileSettings attachment : sections("attach")) {
            addPasswordsIn(attachment.requiredText("path"), secrets);
        }
        return secrets;
    }

    /** A path may be a connection string or a URL with a password in it. */
    private static void addPasswordsIn(String path, List<String> secrets) {
        if (path.contains("=") || path.contains("@")) {
            Matcher found = Pattern.compile("(?:password|token)=([^\\s&;]+)|://[^:/@]+:([^@]+)@")
                    .matcher(path);
            while (found.find()) {
                secrets.add(found.group(found.group(1) == null ? 2 : 1));
            }
        }
    }

    void refusePythonSettings() {
        for (String key : PYTHON_KEYS) {
            if (settings.value(key) != null && !List.of().equals(settings.value(key))) {
                throw Diagnostic.of(
                                StandardErrorCode.NOT_SUPPORTED,
                                "The DuckDB setting '" + key + "' needs Python, which Varve does not run.")
                        .withHint(
                                "Remove it from the target. DuckDB's own 'extensions', 'secrets' and 'attach' reach most outside data.")
                        .toException();
            }
        }
    }
}
