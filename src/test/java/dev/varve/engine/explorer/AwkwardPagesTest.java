package dev.varve.engine.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.format.Json;
import dev.varve.testing.Browser;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pages of projects that are full of markup, damaged, unbuilt or large. */
class AwkwardPagesTest {
    private static final String MARKUP = "</script><img src=x onerror=alert(1)><b>\"it's\"</b> & ?#%/ 東京 @nonce@ $1";
    private static final String LITERAL = "'" + MARKUP.replace("'", "''") + "'";
    private static final String SNAPSHOT = """
            snapshots:
              - name: notes
                relation: ref('current')
                config: {unique_key: id, strategy: check, check_cols: all}
            """;

    private static Browser browser;
    private TestProject project;

    @BeforeAll
    static void start() {
        browser = new Browser();
    }

    @BeforeEach
    void open(@TempDir Path folder) {
        project = new TestProject(Engine.DUCKDB, folder);
    }

    @AfterEach
    void close() {
        project.close();
        browser.complaints();
    }

    @AfterAll
    static void stop() {
        browser.close();
    }

    private String staticSite() {
        project.run("docs generate --static").succeeds();
        return project.root().resolve("target/static_index.html").toUri().toString();
    }

    private static void showsTheMarkupAsText() {
        assertThat(browser.text("main")).contains(MARKUP);
        assertThat(browser.texts("main img, main b, main script")).isEmpty();
        assertThat(browser.complaints()).isEmpty();
    }

    @Test
    void namesAndDescriptionsStayText() {
        Map<String, Object> described = Map.of("name", MARKUP, "description", "About " + MARKUP);
        Map<String, Object> table = Map.of("name", MARKUP, "description", MARKUP, "columns", List.of(described));
        project.write(
                        "models/sources.yml",
                        Json.text(Map.of("sources", List.of(Map.of("name", "raw", "tables", List.of(table))))))
                .write("models/quoted.sql", "select " + LITERAL + " as note");
        String site = staticSite();

        browser.open(site);
        showsTheMarkupAsText();
        browser.choose("raw.");
        showsTheMarkupAsText();
        assertThat(browser.text("h1")).isEqualTo("raw." + MARKUP);
        assertThat(browser.texts(".prose p, .prose:not(:has(p))")).anyMatch(text -> text.contains("About " + MARKUP));
        assertThat(browser.choose("Lineage").texts(".box .title"))
                .singleElement()
                .asString()
                .contains("</script><img");
        browser.press("/", "<b>");
        showsTheMarkupAsText();
        assertThat(browser.open(site + "#/node/model.app.quoted").texts("pre"))
                .hasSize(2)
                .allMatch(sql -> sql.contains(LITERAL));
    }

    @Test
    void markdownIsShownAndFetchesNothing() {
        project.write("dbt_project.yml", "name: app\nprofile: app\nasset-paths: [assets]\n")
                .write("assets/dot.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>")
                .write("models/shown.sql", "select 1 as n")
                .write("models/unlisted.sql", "{{ config(docs={'show': false}) }} select 1 as n")
                .write("models/overview.md", """
                        {% docs __overview__ %}
                        **Bold**, [a trap](javascript:alert(1)), ![ours](assets/dot.svg), ![theirs](https://example.invalid/a.png)
                        [a node](#!/model/model.app.shown#columns) and <code>a <u>b</code>
                        {% enddocs %}""");

        browser.open(staticSite());

        assertThat(browser.texts(".prose strong")).containsExactly("Bold");
        assertThat(browser.texts(".prose a[href]")).containsExactly("theirs", "a node");
        assertThat(browser.text(".prose")).contains("<code>a <u>b</code>");
        assertThat(browser.evaluate("[...document.images].map(image => image.naturalWidth)"))
                .isEqualTo(List.of(9L));
        assertThat(browser.texts("td:first-child")).containsExactly("shown");
        assertThat(browser.choose("a node").text("h1")).isEqualTo("shown");
        assertThat(browser.complaints()).isEmpty();
    }

    @Test
    void keysAndValuesStayTextAndDamageIsFound() {
        project.write("models/current.sql", "select %1$s as id, %1$s || '{{ var('n') }}' as note".formatted(LITERAL))
                .write("snapshots/notes.yml", SNAPSHOT);
        project.run("build --vars 'n: 1'").succeeds();
        project.run("build --vars 'n: 2'").succeeds();

        try (Served served = new Served(project, "--vars 'n: 2'")) {
            browser.open(served.address() + "#/history").choose("notes").choose("</script>");
            showsTheMarkupAsText();
            assertThat(browser.texts(".timeline mark")).containsExactly(MARKUP + "2");
            browser.choose("As of");
            showsTheMarkupAsText();

            project.sql("update analytics.notes set dbt_valid_to = null");
            browser.choose("Check");
            showsTheMarkupAsText();
            assertThat(browser.text("main")).contains("varve history repair notes");
        }
    }

    @Test
    void identifiersStayText() {
        project.write("packages.yml", "packages: [{package: varve/snowplow_identities}]")
                .write("dbt_project.yml", """
                        name: app
                        profile: app
                        vars:
                          snowplow__identifiers: [{reference: login}]
                          varve__resolver: {identifiers: [{name: login}]}
                        """)
                .sql("""
                        create schema atomic;
                        create table atomic.events as select 'e1' as event_id, 'web' as app_id, %s as login,
                          t as collector_tstamp, t as derived_tstamp, t as load_tstamp
                        from (select timestamp '2025-01-01' as t)""".formatted(LITERAL));

        try (Served served = new Served(project, "")) {
            assertThat(browser.open(served.address() + "#/identities").text(".notice"))
                    .contains("varve build");
            browser.complaints();
            project.run("build").succeeds();

            browser.choose("Try again").choose("sp_");
            showsTheMarkupAsText();
            browser.click("option[value=login]").enter("input[name=value]", MARKUP);
            showsTheMarkupAsText();
        }
    }

    @Test
    void whatIsMissingIsSaidPlainly() {
        String site = staticSite();
        assertThat(browser.open(site).text("main")).contains("nothing to list");
        assertThat(browser.open(site + "#/lineage").text("main")).contains("no models");
        assertThat(browser.open(site + "#/contracts").text("main")).contains("No model has a contract");
        assertThat(browser.open(site + "#/history").text("main")).contains("no snapshots");
        assertThat(browser.open(site + "#/identities").text("main")).contains("no identity tables");
        assertThat(browser.open(site + "#/elsewhere").text("main")).contains("No page has this address");

        project.write("models/current.sql", "select 1 as id").write("snapshots/notes.yml", SNAPSHOT);
        try (Served served = new Served(project, "")) {
            project.run("docs generate --no-compile").succeeds();
            assertThat(browser.open(served.address() + "#/history")
                            .choose("notes")
                            .text(".notice"))
                    .contains("varve snapshot");
        }
        assertThat(browser.choose("Try again").text(".failed")).contains("The server does not answer");
    }

    @Test
    void aLargeProjectDrawsOnlyWhatIsInFocus() {
        project.write("models/hub.sql", "select 1 as id");
        for (int model = 0; model < 300; model++) {
            project.write("models/m" + model + ".sql", "select * from {{ ref('hub') }}");
        }
        String site = staticSite();

        assertThat(browser.open(site).texts("tbody tr")).hasSize(100);
        assertThat(browser.choose("Show more (201 others)").texts("tbody tr")).hasSize(200);
        assertThat(browser.press("/", "m").texts(".results a")).hasSize(50);
        assertThat(browser.open(site + "#/lineage/model.app.m7").texts(".box .title"))
                .containsExactly("m7", "hub");
        assertThat(browser.click(".box[href$='hub']").texts(".box")).hasSize(80);
        assertThat(browser.text("main")).contains("Only the nearest 80");
    }
}
