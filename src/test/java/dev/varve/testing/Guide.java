package dev.varve.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Follows a page of the docs as a reader would, block by block.
 *
 * <ul>
 *   <li>A block whose first line is a comment with a path, such as {@code -- models/orders.sql}, is that file.
 *   <li>A block that begins {@code -- In the warehouse} is run on the database.
 *   <li>In a {@code console} block, a line that begins with {@code $} is a command: {@code varve}, {@code git},
 *       {@code cd} or {@code rm}. Each line under it must be in its output, where {@code …} stands for any text. The exit
 *       status must be 0, unless the command ends in a comment such as {@code # exits 1}.
 * </ul>
 */
public final class Guide {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w*)\\n(.*?)^```$");
    private static final Pattern FILE = Pattern.compile("(?s)(?:--|#) (\\S+\\.(?:sql|yml|csv))\\n(.*)");
    private static final Pattern COMMAND = Pattern.compile("(\\w+) (.*?)(?:\\s+# exits (\\d))?");

    private final TestProject top;
    private TestProject here;
    private int commands;

    private Guide(TestProject project) {
        this.top = project;
        this.here = project;
    }

    /** Files are named from the project's folder, and commands run where the last {@code cd} led. */
    public static void follow(String page, TestProject project) {
        Guide guide = new Guide(project);
        try {
            for (Matcher block = BLOCK.matcher(Files.readString(Path.of(page))); block.find(); ) {
                guide.take(block.group(1), block.group(2));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        assertThat(guide.commands).as("commands in %s", page).isPositive();
    }

    private void take(String language, String text) {
        Matcher file = FILE.matcher(text);
        if (language.equals("console")) {
            Arrays.stream(text.split("(?m)^\\$ "))
                    .skip(1)
                    .forEach(entry -> run(entry.lines().toList()));
        } else if (text.startsWith("-- In the warehouse")) {
            top.sql(text);
        } else if (file.matches()) {
            top.write(file.group(1), file.group(2));
        }
    }

    private void run(List<String> lines) {
        Matcher command = COMMAND.matcher(lines.get(0));
        assertThat(command.matches()).as(lines.get(0)).isTrue();
        String arguments = command.group(2);
        commands++;
        switch (command.group(1)) {
            case "cd" -> here = here.in(arguments);
            case "rm" -> here.delete(arguments);
            case "git" ->
                new TestRepository(top.root()).git(TestProject.words(arguments).toArray(String[]::new));
            case "varve" -> {
                CommandResult result =
                        here.run(arguments).exits(command.group(3) == null ? 0 : Integer.parseInt(command.group(3)));
                lines.stream()
                        .skip(1)
                        .filter(line -> !line.isBlank())
                        .forEach(line -> assertThat(result.output()).containsPattern(pattern(line)));
            }
            default -> throw new AssertionError("A guide cannot run: " + lines.get(0));
        }
    }

    private static String pattern(String line) {
        return Arrays.stream(line.strip().split("…", -1))
                .map(part -> Arrays.stream(part.split("\\s+", -1))
                        .map(Pattern::quote)
                        .collect(Collectors.joining("\\s+")))
                .collect(Collectors.joining(".*"));
    }
}
