package dev.varve.benchmark;

import dev.varve.benchmark.Bench.Contender;
import dev.varve.testing.Browser;
import java.nio.file.Path;
import java.util.List;

/** The static site of the wide project beside the demo's, in Chromium, until the page has been drawn. */
final class Explorer implements Benchmark.Workload {
    @Override
    public void run(Bench bench, List<String> arguments) {
        WideProject project = WideProject.of(arguments);
        Side wide = project.writeTo(bench.varveSide("explorer"));
        wide.run("build");
        bench.time(bench.folder(), bench.varve(), "demo", "demo");
        String large = site(bench, wide.project());
        String small = site(bench, bench.folder().resolve("demo"));
        String name = project.models() + " models";
        try (Browser browser = new Browser()) {
            bench.compare(
                    "Opening the site",
                    9,
                    new Contender(name, () -> Usage.of(() -> browser.open(large))),
                    new Contender("The demo", () -> Usage.of(() -> browser.open(small))));
            bench.compare(
                    "Typing a search of eight letters",
                    9,
                    new Contender(name, () -> search(browser.open(large), "model_10")),
                    new Contender("The demo", () -> search(browser.open(small), "customer")));
        }
    }

    private static String site(Bench bench, Path project) {
        bench.time(project, bench.varve(), "docs", "generate", "--static");
        return project.resolve("target/static_index.html").toUri().toString();
    }

    private static Usage search(Browser browser, String word) {
        Usage usage = Usage.of(() -> browser.press("/", word));
        if (!browser.text(".results a").contains(word)) {
            throw new IllegalStateException("The search did not find " + word);
        }
        return usage;
    }
}
