package dev.varve.spark;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.warehouse.ProfileSettings;
import dev.varve.warehouse.TargetDescription;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A target of type {@code spark}, in dbt-spark's terms. */
record SparkTarget(ProfileSettings settings) {
    private static final List<String> METHODS = List.of("thrift", "http", "odbc", "session");
    private static final List<String> AUTHENTICATIONS = List.of("NONE", "NOSASL", "LDAP", "CUSTOM", "KERBEROS");

    String host() {
        return settings.requiredText("host").strip().replaceFirst("/+$", "");
    }

    int port() {
        int port = settings.count("port", 443);
        if (port < 1 || port > 65535) {
            throw settings.invalid("port", "between 1 and 65535");
        }
        return port;
    }

    String user() {
        return given("user").orElseGet(() -> System.getProperty("user.name"));
    }

    Optional<String> password() {
        return given("password");
    }

    boolean usesSasl() {
        return !authentication().equals("NOSASL");
    }

    boolean usesTls() {
        return settings.flag("use_ssl", false);
    }

    Optional<String> rootCertificate() {
        return given("sslrootcert");
    }

    int connectRetries() {
        return settings.count("connect_retries", 0);
    }

    /** Both how long an attempt to connect may take, and the pause before the next. */
    int connectSeconds() {
        return settings.count("connect_timeout", 10);
    }

    /** 0 for no limit. */
    int querySeconds() {
        return settings.count("query_timeout", 0);
    }

    Map<String, String> sessionSettings() {
        Map<String, String> values = new LinkedHashMap<>();
        // Models that were written for dbt-spark count on this, since it switches ANSI mode off.
        values.put("spark.sql.ansi.enabled", "false");
        // The type of a struct with more fields than this is described only in part.
        values.put("spark.sql.debug.maxToStringFields", "100000");
        serverParameters().forEach((key, value) -> values.put(key, value.toString()));
        return values;
    }

    TargetDescription describe() {
        String schema = settings.requiredText("schema");
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("method", method());
        fields.put("host", host());
        fields.put("port", (long) port());
        fields.put("cluster", settings.value("cluster"));
        fields.put("endpoint", settings.value("endpoint"));
        fields.put("schema", schema);
        fields.put("organization", settings.text("organization").orElse("0"));
        // dbt-spark takes 'database' only as another word for the schema.
        String catalog = given("catalog", "database")
                .filter(name -> !name.equalsIgnoreCase(schema))
                .orElse(null);
        return new TargetDescription(catalog, schema, fields, secrets());
    }

    /** Fails for a way of connecting that dbt-spark has and Varve lacks. A project can be parsed all the same. */
    void checkSupported() {
        if (!method().equals("thrift")) {
            throw Diagnostic.of(
                            StandardErrorCode.NOT_SUPPORTED,
                            "Varve cannot connect to Spark by the method '" + method() + "'.")
                    .withHint("Set 'method: thrift', with the host and port of a Spark Thrift server.")
                    .toException();
        }
        if (authentication().equals("KERBEROS")) {
            throw Diagnostic.of(StandardErrorCode.NOT_SUPPORTED, "Varve cannot sign in to Spark with 'auth: KERBEROS'.")
                    .withHint("Use a server that takes a user and a password, with 'auth: LDAP' or 'auth: CUSTOM'.")
                    .toException();
        }
        if (List.of("LDAP", "CUSTOM").contains(authentication()) && password().isEmpty()) {
            throw settings.invalid("password", "given where 'auth' is " + authentication());
        }
        if (rootCertificate().isPresent() && !usesTls()) {
            throw settings.invalid("use_ssl", "true where 'sslrootcert' is given");
        }
    }

    private String method() {
        String method = settings.requiredText("method");
        if (!METHODS.contains(method)) {
            throw settings.invalid("method", "thrift, not '" + method + "'");
        }
        return method;
    }

    private String authentication() {
        String name = given("auth").orElse("NONE").toUpperCase(Locale.ROOT);
        if (!AUTHENTICATIONS.contains(name)) {
            throw settings.invalid("auth", "NONE, NOSASL, LDAP or CUSTOM");
        }
        return name;
    }

    private Map<String, Object> serverParameters() {
        return settings.section("server_side_parameters").entries();
    }

    private List<String> secrets() {
        List<String> secrets = new ArrayList<>();
        password().ifPresent(secrets::add);
        given("token").ifPresent(secrets::add);
        serverParameters().forEach((key, value) -> {
            if (key.matches("(?i).*(secret|password|token|credential|access[.-]?key|account[.]key).*")
                    && value instanceof String text) {
                secrets.add(text);
            }
        });
        return secrets;
    }

    /** An empty value counts as none, since that is what env_var gives for a default of ''. */
    private Optional<String> given(String... keys) {
        return settings.firstText(keys).filter(text -> !text.isEmpty());
    }
}
