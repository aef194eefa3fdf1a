package dev.varve.identity.lookup;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.testing.Guide;
import dev.varve.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class IdentitiesGuideTest {
    private static final String PAGE = "docs/identities.md";
    private static final String FROM_PARQUET = "from 'visits.parquet'";

    @ParameterizedTest
    @EnumSource
    void theGuideRuns(Engine engine, @TempDir Path folder) throws IOException {
        try (TestProject project = new TestProject(engine, folder)) {
            project.write(".dbt/profiles.yml", project.read("profiles.yml"))
                    .delete("profiles.yml")
                    .delete("dbt_project.yml");
            Guide.follow(PAGE, project);
            if (engine == Engine.DUCKDB) {
                assertThat(Files.readString(Path.of(PAGE))).contains(FROM_PARQUET);
                switchToParquet(project.in("shop"));
            }
        }
    }

    private static void switchToParquet(TestProject shop) {
        shop.sql("insert into analytics.visits values ('v7', '2024-03-03 09:00', 'watch', 'c1');"
                        + "copy analytics.visits to '" + shop.root().resolve("visits.parquet") + "';"
                        + "drop table analytics.visits")
                .delete("seeds/visits.csv")
                .write(
                        "models/events.sql",
                        shop.read("models/events.sql").replace("from {{ ref('visits') }}", FROM_PARQUET));

        shop.run("build --select +events").succeeds();
        shop.run("run --select package:snowplow_identities").succeeds();

        shop.run("identity why watch phone").succeeds();
        assertThat(shop.query("select count(*) from analytics_shop_identities.snowplow_identities_new_identities"))
                .containsExactly(row(4));
    }
}
