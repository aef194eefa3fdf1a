package dev.varve.project.artifact;

import dev.varve.format.Plain;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A folder of artifacts that dbt or Varve wrote. Each file is read when it is first needed, by any thread, and only
 * then is a missing or damaged one an error.
 */
public final class PreviousState {
    private static final List<String> DEFERRABLE = List.of("model", "seed", "snapshot");
    private static final List<String> DEFER_KEYS = List.of(
            "database",
            "schema",
            "alias",
            "relation_name",
            "resource_type",
            "name",
            "description",
            "compiled_code",
            "meta",
            "tags",
            "config");

    private final Path folder;
    private final Map<StateFile, Map<String, Object>> documents = new EnumMap<>(StateFile.class);

    public PreviousState(Path folder) {
        this.folder = folder;
    }

    /** Reads the manifest now, so that a fault in it stops a command before it has done anything. */
    public void requireManifest() {
        document(StateFile.MANIFEST);
    }

    /** Reads the manifest now if there is one, because it is about to be replaced. */
    public void keepManifest() {
        if (Files.exists(StateFile.MANIFEST.in(folder))) {
            requireManifest();
        }
    }

    /** The dictionaries in one section of the manifest, by unique id. */
    public Map<String, Object> section(ManifestSection section) {
        return Plain.map(document(StateFile.MANIFEST).get(section.key()));
    }

    /** Empty for a node that the earlier manifest lacks, or that built no relation then. */
    public Optional<DeferRelation> deferRelation(String uniqueId) {
        Map<String, Object> node = Plain.map(section(ManifestSection.NODES).get(uniqueId));
        if (!DEFERRABLE.contains(String.valueOf(node.get("resource_type")))
                || "ephemeral".equals(Plain.map(node.get("config")).get("materialized"))) {
            return Optional.empty();
        }
        if (!(node.get("schema") instanceof String schema && node.get("alias") instanceof String alias)) {
            throw StateFile.MANIFEST
                    .damaged(StateFile.MANIFEST.in(folder), uniqueId + " has no schema or no alias")
                    .toException();
        }
        Map<String, Object> dictionary = new LinkedHashMap<>();
        for (String key : DEFER_KEYS) {
            dictionary.put(key, node.get(key));
        }
        return Optional.of(new DeferRelation(text(node.get("database")), schema, alias, dictionary));
    }

    /** The whole of run_results.json. */
    public Map<String, Object> runResults() {
        return document(StateFile.RUN_RESULTS);
    }

    /** The time of the newest row of each source whose freshness could be measured, by unique id. */
    public Map<String, Instant> sourcesLoadedAt() {
        Map<String, Instant> times = new LinkedHashMap<>();
        for (Object entry : Plain.list(document(StateFile.SOURCES).get("results"))) {
            Map<String, Object> result = Plain.map(entry);
            if (result.get("max_loaded_at") instanceof String time) {
                times.put(String.valueOf(result.get("unique_id")), instant(time));
            }
        }
        return times;
    }

    private Instant instant(String time) {
        try {
            return OffsetDateTime.parse(time).toInstant();
        } catch (DateTimeParseException e) {
            throw StateFile.SOURCES
                    .damaged(StateFile.SOURCES.in(folder), "'" + time + "' is not a time with an offset")
                    .toException(e);
        }
    }

    private synchronized Map<String, Object> document(StateFile file) {
        return documents.computeIfAbsent(file, kind -> kind.read(folder));
    }

    private static @Nullable String text(@Nullable Object value) {
        return value instanceof String text ? text : null;
    }
}
