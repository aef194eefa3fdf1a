package dev.varve.engine.invocation;

import dev.varve.engine.event.Terminal;
import dev.varve.engine.event.Times;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/** Everything that one run of one command knows of the world outside. It is shared by all of the run's threads. */
public record Invocation(
        String id,
        Instant startedAt,
        Path workingDirectory,
        Map<String, String> environment,
        Flags flags,
        Events events,
        Secrets secrets,
        Cancellation cancellation) {
    private static final String CUSTOM_PREFIX = "DBT_ENV_CUSTOM_ENV_";

    /** An invocation that begins now. Close its events when it is over. */
    public static Invocation start(
            Flags flags,
            Path workingDirectory,
            Map<String, String> environment,
            Terminal terminal,
            Cancellation cancellation) {
        String id = newId();
        Secrets secrets = Secrets.of(environment);
        secrets.addByName(flags.mapping(GlobalFlags.VARS));
        Events events = Events.open(flags, terminal, id, customEnvironment(environment), secrets);
        return new Invocation(id, Instant.now(), workingDirectory, environment, flags, events, secrets, cancellation);
    }

    /** The same invocation under other flags, for a command that runs another. */
    public Invocation withFlags(Flags other) {
        return new Invocation(
                id, startedAt, workingDirectory, environment, other, events.under(other), secrets, cancellation);
    }

    /** The {@code metadata} that opens each of dbt's artifacts, for a schema such as {@code run-results/v6}. */
    public Map<String, Object> artifactMetadata(String schema) {
        Map<String, Object> metadata = new LinkedHashMap<>();
        metadata.put("dbt_schema_version", "https://schemas.getdbt.com/dbt/" + schema + ".json");
        metadata.put("dbt_version", Version.DBT);
        metadata.put("generated_at", Times.utc(Instant.now()));
        metadata.put("invocation_id", id);
        metadata.put("invocation_started_at", Times.utc(startedAt));
        metadata.put("env", secrets.maskAll(customEnvironment(environment)));
        return metadata;
    }

    /** The {@code DBT_ENV_CUSTOM_ENV_*} variables without their prefix, which logs and artifacts carry along. */
    public static Map<String, String> customEnvironment(Map<String, String> environment) {
        Map<String, String> custom = new TreeMap<>();
        for (Map.Entry<String, String> variable : environment.entrySet()) {
            if (variable.getKey().startsWith(CUSTOM_PREFIX)) {
                custom.put(variable.getKey().substring(CUSTOM_PREFIX.length()), variable.getValue());
            }
        }
        return custom;
    }

    /** A version 4 UUID. It need only be unique, and seeding a secure generator would slow every start. */
    private static String newId() {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        long high = (random.nextLong() & ~0xF000L) | 0x4000L;
        long low = (random.nextLong() >>> 2) | Long.MIN_VALUE;
        return new UUID(high, low).toString();
    }
}
