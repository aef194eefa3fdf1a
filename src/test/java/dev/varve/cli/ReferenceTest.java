package dev.varve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.GlobalFlags;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Keeps the references in step with the code. {@code -DwriteDocs} writes the two that are made from it. */
class ReferenceTest {
    private static final Path SOURCE = Path.of("src/main/java/dev/varve");
    private static final Pattern CODE =
            Pattern.compile("(?m)(?:^ {4}/\\*\\*((?:[^*]|\\*(?!/))*)\\*/\\n)?^ {4}([A-Z][A-Z_0-9]+)[,;(]");

    @Test
    void everyCommandAndFlag() throws IOException {
        StringBuilder page = new StringBuilder("""
                # Commands and flags

                A switch has a `--no-` form. A flag marked * is also read from the environment, as `DBT_TARGET_PATH` is for
                `--target-path`. [Commands](commands.md) explains exit statuses and precedence.

                ## Every command
                """);
        page.append(table(GlobalFlags.ALL));
        for (Command command : Commands.all()) {
            page.append("\n## %s\n\n%s\n\n```sh\n%s\n```\n"
                            .formatted(command.name(), command.summary(), command.example()))
                    .append(table(command.flags()));
        }
        assertWritten("flags.md", page.toString());
    }

    private static String table(List<Flag> flags) {
        StringBuilder rows = new StringBuilder();
        for (Flag flag : flags) {
            if (!flag.help().isEmpty()) {
                rows.append(row(Help.term(flag), Help.description(flag)));
            }
        }
        return rows.isEmpty() ? "" : "\n| Flag | Meaning |\n|---|---|\n" + rows;
    }

    @Test
    void everyErrorCode() throws IOException {
        Map<String, String> meanings = new TreeMap<>();
        for (Path file : files(SOURCE, "ErrorCode.java")) {
            for (Matcher code = CODE.matcher(Files.readString(file)); code.find(); ) {
                assertThat(code.group(1)).as("the comment of %s", code.group(2)).isNotNull();
                String meaning =
                        code.group(1).replaceAll("\\s*\\n\\s*\\*?", "").replaceAll("\\{@\\w+ #?(.*?)}", "`$1`");
                meanings.merge(
                        code.group(2),
                        meaning.strip(),
                        (one, other) -> one.equals(other) ? one : one + " Or: " + other);
            }
        }
        StringBuilder page = new StringBuilder("""
                # Error codes

                Each error and warning of Varve's own ends in its code, in brackets.

                | Code | Meaning |
                |---|---|
                """);
        meanings.forEach((code, meaning) -> page.append(row(code, meaning)));
        assertWritten("errors.md", page.toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            history/Settings.java;                   List.of\\((\\s+"[^)]*)\\);           history-reference.md
            project/parse/ModelSettings.java;        OWN_SETTINGS = List.of\\(([^)]*)\\); contracts.md
            identity/Settings.java;                  ("(?:snowplow|varve)__\\w+");        identities-reference.md
            identity/resolver/ResolverSettings.java; KEYS =\\s+List.of\\(([^)]*)\\);     resolver.md
            project/config/Project.java;             ("varve__\\w+");                     projects.md
            """)
    void everySetting(String source, String declaration, String page) throws IOException {
        List<String> names = new ArrayList<>();
        Pattern.compile(declaration)
                .matcher(Files.readString(SOURCE.resolve(source)))
                .results()
                .flatMap(
                        found -> Pattern.compile("\\w+").matcher(found.group(1)).results())
                .forEach(name -> names.add(name.group()));

        assertThat(names).isNotEmpty();
        assertThat(Path.of("docs", page)).content().contains(names);
    }

    @Test
    void everyPageIsListedAndEveryLinkLeadsSomewhere() throws IOException {
        List<Path> pages = new ArrayList<>(files(Path.of("docs"), ".md"));
        assertThat(Path.of("README.md"))
                .content()
                .contains(pages.stream().map(page -> "(" + page + ")").toList());
        pages.add(Path.of("README.md"));
        for (Path page : pages) {
            Pattern.compile("]\\(([\\w/.-]+)[#)]")
                    .matcher(Files.readString(page))
                    .results()
                    .forEach(link -> assertThat(page.resolveSibling(link.group(1)))
                            .as("a link in %s", page)
                            .exists());
        }
    }

    private static List<Path> files(Path folder, String ending) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(path -> path.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }

    private static String row(String term, String meaning) {
        return "| `" + term + "` | " + meaning.replace("|", "\\|") + " |\n";
    }

    private static void assertWritten(String name, String text) throws IOException {
        Path page = Path.of("docs", name);
        if (System.getProperty("writeDocs") != null) {
            Files.writeString(page, text);
        }
        assertThat(page).as("%s, which -DwriteDocs writes again", page).hasContent(text);
    }
}
