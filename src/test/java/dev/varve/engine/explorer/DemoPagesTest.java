package dev.varve.engine.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Browser;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** Every page, on the demo project. The screenshots go to target/screenshots. */
class DemoPagesTest {
    private static final String HISTORY = "history/snapshot.varve_demo.customer_history";
    private static final Map<String, String> PAGES = Map.ofEntries(
            Map.entry("nodes", ""),
            Map.entry("search", "search?q=plan"),
            Map.entry("lineage", "lineage"),
            Map.entry("focus", "lineage/snapshot.varve_demo.customer_history"),
            Map.entry("node", "node/model.varve_demo.purchases_with_plan"),
            Map.entry("contracts", "contracts"),
            Map.entry("contract", "contracts/varve_demo.customer_list"),
            Map.entry("history", "history"),
            Map.entry("records", HISTORY),
            Map.entry("timeline", HISTORY + "/records?key=1"),
            Map.entry("as-of", HISTORY + "/as-of?time=2025-03-03"),
            Map.entry("growth", HISTORY + "/growth"),
            Map.entry("check", HISTORY + "/check"),
            Map.entry("identities", "identities"),
            Map.entry("person", "identities?type=device&value=phone"));

    private static TestProject demo;
    private static Served served;
    private static Browser browser;

    @BeforeAll
    static void start(@TempDir Path folder) {
        TestProject here = new TestProject(Engine.DUCKDB, folder);
        here.run("demo tour").succeeds();
        demo = here.in("tour");
        demo.run("docs generate --static").succeeds();
        served = new Served(demo, "");
        browser = new Browser();
    }

    @AfterEach
    void theConsoleIsQuiet() {
        browser.resize(1280, 800).prefer("light");
        assertThat(browser.complaints()).isEmpty();
    }

    @AfterAll
    static void stop() {
        served.close();
        browser.close();
    }

    private static Browser open(String page) {
        return browser.open(served.address() + "#/" + PAGES.get(page));
    }

    @Test
    void theStaticFileOpensFromDiskAndHoldsNoRows() {
        String file = demo.root().resolve("target/static_index.html").toUri().toString();

        assertThat(browser.open(file).texts("td:first-child"))
                .contains("customer_history", "plans", "shop.customers", "customer_list v2", "delivery_routes");
        assertThat(browser.evaluate("performance.getEntriesByType('resource').length"))
                .isEqualTo(0L);
        assertThat(browser.open(file + "#/" + HISTORY).text("main")).contains("varve docs serve");
        assertThat(demo.read("target/static_index.html")).doesNotContain("Corner Bakery", "corner-bakery", "Leeds");
    }

    @Test
    void searchWorksFromTheKeyboard() {
        assertThat(open("nodes").press("/", "changed_at").texts(".results strong"))
                .first()
                .isEqualTo("customer_list v2");
        assertThat(browser.press(Keys.ESCAPE, "/", "van's rounds").texts(".results strong"))
                .containsExactly("delivery_routes");
        assertThat(browser.press(Keys.ESCAPE, "/", "(zzz").text("main")).contains("Nothing matches “(zzz”");

        browser.press(Keys.ESCAPE, "/", "purchases_").press(Keys.ARROW_DOWN, Keys.ENTER);
        assertThat(browser.text("h1")).isEqualTo("purchases_with_plan");
        assertThat(browser.back().address()).endsWith("#/search?q=purchases_");
    }

    @Test
    void lineagePansZoomsAndFocuses() {
        assertThat(open("lineage").texts(".box .title")).contains("people", "plans", "delivery_routes");
        assertThat(browser.texts(".box .caption")).anyMatch(text -> text.matches("snapshot · success · [\\d.]+ m?s"));
        String view = "document.querySelector('.diagram g').getAttribute('transform')";
        Object opening = browser.evaluate(view);
        Object zoomed = browser.click("[aria-label='Zoom in']").evaluate(view);
        Object panned = browser.drag(".diagram svg", 0, 250, 60, -30).evaluate(view);
        assertThat(new Object[] {opening, zoomed, panned}).doesNotHaveDuplicates();

        browser.choose("Fit").click(".box[href$='seed.varve_demo.plans']");
        assertThat(browser.texts(".box .title")).containsExactlyInAnyOrder("plans", "purchases_by_plan");
        assertThat(open("focus").choose("1 step").texts(".box .title"))
                .contains("shop.customers", "purchases_with_plan")
                .doesNotContain("purchases_by_plan");
    }

    @Test
    void aNodeHasItsColumnsTestsAndSql() {
        assertThat(open("node").text("main")).contains("Each purchase, with the plan", "view", "success");
        assertThat(browser.texts("tr"))
                .anyMatch(row -> row.matches("(?s)purchase_id\\s+integer.*unique.*"))
                .anyMatch(row -> row.matches("(?s)not_null_purchases_with_plan_plan\\s+pass.*"));
        assertThat(browser.texts("pre").get(0)).contains("{{ ref('customer_history') }}");
        assertThat(browser.texts("pre").get(1)).contains("\"customer_history\" as customer");
        assertThat(browser.open(served.address() + "#/node/model.gone").text("main"))
                .contains("has no model.gone");
    }

    @Test
    void versionsStandSideBySide() {
        open("contracts").choose("customer_list");

        assertThat(browser.texts(".card").get(0)).contains("v1", "old", "2035-06-30", "delivery_routes pinned");
        assertThat(browser.texts(".card").get(1)).contains("v2", "latest");
        assertThat(browser.texts("tr"))
                .contains("city\ttext\tremoved", "changed_at\t–\ttimestamp added")
                .anyMatch(row -> row.startsWith("breaking") && row.contains("city"));
    }

    @Test
    void aTimelineMarksWhatChanged() {
        open("history").choose("customer_history").enter("input[name=key]", "1");

        assertThat(browser.texts(".timeline .badge")).containsExactly("added", "changed", "changed", "changed");
        assertThat(browser.texts(".timeline mark"))
                .contains("team", "York", "business")
                .doesNotContain("Corner Bakery");
        assertThat(browser.texts(".timeline del")).contains("free", "Leeds");
        assertThat(browser.enter("input[name=key]", "3").texts(".timeline .badge"))
                .containsExactly("added", "deleted");
        assertThat(browser.enter("input[name=key]", "99").text("main")).contains("No record has the key 99");
    }

    @Test
    void theTableIsShownAsOfAnInstant() {
        assertThat(open("as-of").text("table"))
                .contains("Leeds", "Old Mill Books")
                .doesNotContain("York");
        assertThat(browser.choose("End of 2025-03-03").text("table")).contains("York");
        assertThat(browser.enter("input[name=time]", "2020-01-01").text("main")).contains("No record was current");
        assertThat(browser.enter("input[name=time]", "soon").text(".failed")).contains("soon");
        assertThat(browser.complaints()).singleElement().asString().contains("400");
    }

    @Test
    void growthIsChartedAndTheCheckIsClean() {
        assertThat(open("growth").evaluate("Chart.getChart(document.querySelector('canvas')).data.datasets[0].data[0]"))
                .isEqualTo(3L);
        assertThat(browser.texts("canvas")).hasSize(2);
        assertThat(browser.text("main")).contains("in 5 years", "snapshot");
        assertThat(browser.choose("Check").text("main")).contains("This history is sound");
    }

    @Test
    void aPersonsMergesCanBeWoundBack() {
        assertThat(open("identities").text("main")).contains("2 people with 3 ids");
        browser.click("option[value=device]").enter("input[name=value]", "phone");
        assertThat(browser.texts(".box")).hasSize(2);
        assertThat(browser.texts(".diagram .label")).containsExactly("event v6");

        assertThat(browser.choose("Earlier").choose("Earlier").texts(".box")).hasSize(1);
        assertThat(browser.text("main")).contains("As of 2025-03-03 19:10:00").doesNotContain("laptop");
        assertThat(browser.enter("input[name=value]", "fax").text("main")).contains("No one has this value");
    }

    @Test
    void theThemeFollowsTheSystemUntilOneIsChosen() {
        String background = "getComputedStyle(document.body).backgroundColor";
        Object light = open("nodes").evaluate(background);
        Object dark = browser.prefer("dark").evaluate(background);
        assertThat(dark).isNotEqualTo(light);

        browser.click("#theme");
        assertThat(open("nodes").evaluate(background)).isEqualTo(light);
        browser.evaluate("localStorage.clear()");
    }

    @ParameterizedTest
    @CsvSource({"light, 1280", "dark, 1280", "light, 390"})
    void everyPageFitsItsWindow(String theme, int width) {
        browser.prefer(theme).resize(width, 800);
        for (String page : PAGES.keySet()) {
            open(page).saveScreenshot(Path.of("target", "screenshots", page + "-" + theme + "-" + width + ".png"));

            assertThat(browser.texts(".failed")).as(page).isEmpty();
            assertThat((Long) browser.evaluate("document.documentElement.scrollWidth"))
                    .as(page)
                    .isLessThanOrEqualTo(width);
        }
    }
}
