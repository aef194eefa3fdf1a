package dev.varve.conformance;

import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.yaml.snakeyaml.Yaml;

/** Plays the identity cases, which are written with JSON text, through a view that gives their events other types. */
class IdentityInputsTest {
    private static final String ENTITIES = "contexts_com_snowplowanalytics_snowplow_identity_2";
    private static final String MERGE = "unstruct_event_com_snowplowanalytics_snowplow_identity_merge_2";

    enum Form {
        DUCKDB_JSON(Engine.DUCKDB, "cast(%s as json)", "cast(%s as json)"),
        DUCKDB_STRUCTS(Engine.DUCKDB, """
                from_json(%s, '[{"snowplow_id": "varchar", "created_at": "timestamp"}]')""", """
                from_json(%s, '{"snowplow_id": "varchar", "merges": ["varchar"], "merged": [
                  {"snowplow_id": "varchar", "merged_at": "timestamptz", "triggering_event_id": "varchar"}]}')"""),
        POSTGRES_JSON(Engine.POSTGRES, "cast(%s as json)", "cast(%s as jsonb)");

        private final Engine engine;
        private final String view;

        Form(Engine engine, String entities, String merge) {
            this.engine = engine;
            this.view = """
                    create view atomic.events as
                    select event_id, app_id, domain_userid, user_id, collector_tstamp, derived_tstamp, load_tstamp,
                      %s as %s, %s as %s
                    from atomic.written""".formatted(entities.formatted(ENTITIES), ENTITIES, merge.formatted(MERGE), MERGE);
        }
    }

    @TempDir
    Path folder;

    static List<Arguments> cases() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/conformance/identities"))) {
            return files.sorted()
                    .flatMap(file -> Stream.of(Form.values()).map(form -> Arguments.of(file, form)))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void givesTheSameTables(Path file, Form form) throws IOException {
        Map<String, Object> definition =
                new Yaml().load(Files.readString(file).replace("atomic.events", "atomic.written"));
        List<?> steps = (List<?>) definition.get("steps");
        try (TestProject project = new TestProject(form.engine, folder)) {
            new Step(Map.of("write", definition.get("files"))).take(project);
            new Step((Map<?, ?>) steps.get(0)).take(project);
            project.sql(form.view);
            steps.stream().skip(1).forEach(step -> new Step((Map<?, ?>) step).take(project));
        }
    }
}
