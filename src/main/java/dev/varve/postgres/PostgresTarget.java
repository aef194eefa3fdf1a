package dev.varve.postgres;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.warehouse.ProfileSettings;
import dev.varve.warehouse.TargetDescription;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A target of type {@code postgres}, in dbt-postgres's terms and in the driver's. */
record PostgresTarget(ProfileSettings settings) {
    private static final List<String> TLS_FILES = List.of("sslcert", "sslkey", "sslrootcert");
    private static final List<String> TLS_MODES =
            List.of("disable", "allow", "prefer", "require", "verify-ca", "verify-full");

    String host() {
        return settings.requiredText("host");
    }

    int port() {
        int port = settings.count("port", 5432);
        if (port < 1 || port > 65535) {
            throw settings.invalid("port", "between 1 and 65535");
        }
        return port;
    }

    String user() {
        return settings.requiredText("user");
    }

    String database() {
        return settings.requiredText("dbname", "database");
    }

    int retries() {
        return settings.count("retries", 1);
    }

    Optional<String> role() {
        return given("role");
    }

    private Optional<String> password() {
        return given("password", "pass");
    }

    private int connectTimeout() {
        return settings.count("connect_timeout", 10);
    }

    private int keepalivesIdle() {
        return settings.count("keepalives_idle", 0);
    }

    private String applicationName() {
        return settings.text("application_name").orElse("dbt");
    }

    /** An empty value counts as none, since that is what env_var gives for a default of ''. */
    private Optional<String> given(String... keys) {
        return settings.firstText(keys).filter(text -> !text.isEmpty());
    }

    TargetDescription describe() {
        String schema = settings.requiredText("schema");
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("host", host());
        fields.put("port", (long) port());
        fields.put("user", user());
        fields.put("database", database());
        fields.put("schema", schema);
        fields.put("connect_timeout", (long) connectTimeout());
        fields.put("role", settings.value("role"));
        fields.put("search_path", settings.value("search_path"));
        fields.put("keepalives_idle", (long) keepalivesIdle());
        fields.put("sslmode", settings.value("sslmode"));
        TLS_FILES.forEach(key -> fields.put(key, settings.value(key)));
        fields.put("application_name", applicationName());
        fields.put("retries", (long) retries());
        fields.put("dbname", database());
        return new TargetDescription(
                database(), schema, fields, password().map(List::of).orElse(List.of()));
    }

    String url() {
        if (host().startsWith("/") || host().startsWith("@")) {
            throw Diagnostic.of(
                            StandardErrorCode.NOT_SUPPORTED,
                            "Varve cannot reach PostgreSQL through the Unix socket in " + host() + ".")
                    .withHint("Set 'host' to a name or an address, such as localhost.")
                    .toException();
        }
        StringJoiner servers = new StringJoiner(",");
        for (String server : host().split(",", -1)) {
            if (!server.strip().matches("[\\w.:%-]+")) {
                throw settings.invalid("host", "a host name or an address");
            }
            servers.add((server.contains(":") ? "[" + server.strip() + "]" : server.strip()) + ":" + port());
        }
        return "jdbc:postgresql://" + servers + "/" + URLEncoder.encode(database(), StandardCharsets.UTF_8);
    }

    Properties driverProperties(Path workingDirectory) {
        Properties properties = new Properties();
        properties.setProperty("user", user());
        password().ifPresent(password -> properties.setProperty("password", password));
        properties.setProperty("ApplicationName", applicationName());
        // Sends the application's name at once, which saves a statement and makes it survive a reset.
        properties.setProperty("assumeMinServerVersion", "10");
        properties.setProperty("preferQueryMode", "simple");
        properties.setProperty("connectTimeout", String.valueOf(connectTimeout()));
        // For a server that accepts and then says nothing. It is lifted once the connection stands.
        properties.setProperty("socketTimeout", String.valueOf(connectTimeout()));
        properties.setProperty("tcpKeepAlive", "true");
        if (keepalivesIdle() > 0) {
            properties.setProperty("socketFactory", KeepAliveSocketFactory.class.getName());
            properties.setProperty("socketFactoryArg", String.valueOf(keepalivesIdle()));
        }
        given("search_path")
                .ifPresent(path -> properties.setProperty("options", "-c search_path=" + path.replace(" ", "\\ ")));
        given("sslmode").ifPresent(mode -> {
            if (!TLS_MODES.contains(mode)) {
                throw settings.invalid("sslmode", "one of " + String.join(", ", TLS_MODES));
            }
            // Given a root certificate, libpq checks the server's under 'require' too. The driver would not.
            boolean verifies = mode.equals("require") && given("sslrootcert").isPresent();
            properties.setProperty("sslmode", verifies ? "verify-ca" : mode);
        });
        for (String key : TLS_FILES) {
            given(key)
                    .ifPresent(file -> properties.setProperty(
                            key, workingDirectory.resolve(file).toString()));
        }
        if ("system".equals(settings.value("sslrootcert"))) {
            properties.setProperty("sslfactory", "org.postgresql.ssl.DefaultJavaSSLFactory");
            properties.putIfAbsent("sslmode", "verify-full");
        }
        return properties;
    }
}
