package dev.varve.trials;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.CommandResult;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is past a limit is refused by name, in a process that has 512 MiB of heap. */
class LimitsTest {
    private TestProject project;

    @BeforeEach
    void create(@TempDir Path folder) {
        project = new TestProject(Engine.DUCKDB, folder);
    }

    @AfterEach
    void close() {
        project.close();
    }

    @Test
    void runawayTemplatesFailTheirOwnNodesAlone() throws Exception {
        Map<String, String> runaways = Map.of(
                "{{ endless() }}",
                "nested too deeply",
                "{{ range(100001) | list }}",
                "at most 100000",
                "{% for i in range(99999) %}{{ 'ж' * 99999 }}{% endfor %}",
                "past 50000000 characters",
                "{{ ('\\\\' * 1000000)" + " | tojson".repeat(20) + " }}",
                "past 50000000 characters",
                "{{ [1] * 10000001 }}",
                "past 10000000 elements",
                "{% set all = [] %}{% for i in range(999) %}{% do all.append('x' * 9999999) %}{% endfor %}",
                "out of memory",
                "{% for i in range(99999) %}{% for j in range(99999) %}{% endfor %}{% endfor %}",
                "still running");
        List<String> templates = List.copyOf(runaways.keySet());
        for (int i = 0; i < templates.size(); i++) {
            project.write("models/m" + i + ".sql", "{% if execute %}" + templates.get(i) + "{% endif %} select 1");
        }
        project.write("macros/endless.sql", "{% macro endless() %}{{ endless() }}{% endmacro %}")
                .write("models/sound.sql", "select {{ range(100000) | sum }} as n");

        inSmallHeap("run --threads 1").exits(1).says("PASS=1", "ERROR=" + templates.size());

        for (Object entry : (List<?>) project.json("target/run_results.json", "results")) {
            Map<?, ?> result = (Map<?, ?>) entry;
            String name = result.get("unique_id").toString().replace("model.app.", "");
            if (!name.equals("sound")) {
                assertThat(result.get("message").toString())
                        .contains(
                                "TEMPLATE_LIMIT",
                                name + ".sql:1",
                                runaways.get(templates.get(Integer.parseInt(name.substring(1)))));
            }
        }
    }

    @Test
    void aHugeFileIsNotRead() throws Exception {
        project.write("models/dump.sql", "select 1");
        try (RandomAccessFile file =
                new RandomAccessFile(project.root().resolve("models/dump.sql").toFile(), "rw")) {
            file.setLength(1L << 30);
        }

        inSmallHeap("parse").exits(2).says("FILE_TOO_LARGE", "models/dump.sql", "32 MiB");
    }

    @Test
    void aliasesOfAliasesAreNotSpeltOut() throws Exception {
        StringBuilder yaml = new StringBuilder("models:\n- name: m\n  meta:\n    a0: &a0 [x]\n");
        for (int level = 1; level < 30; level++) {
            yaml.append("    a%d: &a%1$d [*a%d, *a%2$d, *a%2$d]\n".formatted(level, level - 1));
        }
        project.write("models/m.sql", "select 1").write("models/m.yml", yaml.toString());

        inSmallHeap("parse").exits(2).says("YAML_LIMIT", "models/m.yml:16", "aliases");
    }

    @Test
    void aSeedWithAnUnclosedQuoteOrNoLineEndsIsNotReadToItsEnd() throws Exception {
        project.write("seeds/quote.csv", "a,b\n1,2\n3,\"4\n" + "5,6\n".repeat(3_000_000))
                .write("seeds/line.csv", "1,2,".repeat(1_000_000));

        inSmallHeap("seed").exits(1).says("seeds/quote.csv:3", "longer than 10000000", "more than 10000 columns");
    }

    @Test
    void showingALargeSeedKeepsOnlyTheRowsThatAreShown() throws Exception {
        project.write("seeds/large.csv", "a,b,c,d,e,f,g,h\n" + "x,x,x,x,x,x,x,x\n".repeat(1_500_000));

        inSmallHeap("show -s large --limit 2").exits(0).says("| x | x |");
    }

    private CommandResult inSmallHeap(String commandLine) {
        ProcessBuilder command = project.process(commandLine);
        command.command().add(1, "-Xmx512m");
        return CommandResult.of(command).neverSays("INTERNAL_ERROR");
    }
}
