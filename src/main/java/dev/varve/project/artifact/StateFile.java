package dev.varve.project.artifact;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.VarveException;
import dev.varve.format.Json;
import dev.varve.format.JsonErrorCode;
import dev.varve.format.Plain;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The artifacts that a later run reads, with the schema versions that it understands. */
enum StateFile {
    MANIFEST("manifest.json", "manifest", 7, 12, "parse"),
    RUN_RESULTS("run_results.json", "run-results", 4, 6, "build"),
    SOURCES("sources.json", "sources", 2, 3, "source freshness");

    private final String fileName;
    private final String schema;
    private final int oldest;
    private final int newest;
    private final String command;

    StateFile(String fileName, String schema, int oldest, int newest, String command) {
        this.fileName = fileName;
        this.schema = schema;
        this.oldest = oldest;
        this.newest = newest;
        this.command = command;
    }

    Path in(Path folder) {
        return folder.resolve(fileName);
    }

    Map<String, Object> read(Path folder) {
        Path file = in(folder);
        if (!Files.isRegularFile(file)) {
            throw Diagnostic.of(StateErrorCode.STATE_MISSING, "There is no " + fileName + " in " + folder + ".")
                    .withHint("Name a folder that holds the " + fileName + " of an earlier '" + command
                            + "'. A relative path starts at the project's folder.")
                    .toException();
        }
        return readFile(file);
    }

    /** Reads a file that exists, whatever it is called. */
    Map<String, Object> readFile(Path file) {
        Map<String, Object> document;
        try {
            document = Plain.map(Json.read(file));
        } catch (VarveException e) {
            throw e.code() == JsonErrorCode.JSON_SYNTAX
                    ? damaged(file, "it is not valid JSON, or was cut short").toException(e)
                    : e;
        }
        checkVersion(file, Plain.map(document.get("metadata")));
        if (this == MANIFEST ? !(document.get("nodes") instanceof Map) : !(document.get("results") instanceof List)) {
            throw damaged(file, "it has no " + (this == MANIFEST ? "nodes" : "results"))
                    .toException();
        }
        return document;
    }

    private void checkVersion(Path file, Map<String, Object> metadata) {
        Matcher address = Pattern.compile("/" + schema + "/v(\\d{1,6})\\.json$")
                .matcher(String.valueOf(metadata.get("dbt_schema_version")));
        if (!address.find()) {
            throw damaged(file, "its metadata names no '" + schema + "' schema").toException();
        }
        int version = Integer.parseInt(address.group(1));
        if (version < oldest || version > newest) {
            throw Diagnostic.of(
                            StateErrorCode.STATE_VERSION,
                            "This " + fileName + " is too " + (version < oldest ? "old" : "new") + ": it has schema v"
                                    + version + ", and Varve reads v" + oldest + " to v" + newest + ".")
                    .at(SourcePosition.of(file.toString()))
                    .withHint("Write it again by running '" + command + "' with Varve or with dbt 1.11.")
                    .toException();
        }
    }

    Diagnostic damaged(Path file, String reason) {
        return Diagnostic.of(StateErrorCode.STATE_DAMAGED, "Cannot use this " + fileName + ": " + reason + ".")
                .at(SourcePosition.of(file.toString()))
                .withHint("Fetch it again, or write a new one by running '" + command + "'.");
    }
}
