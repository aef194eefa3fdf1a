package dev.varve.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.varve.cli.Cli;
import dev.varve.format.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;

/**
 * A project named {@code app} on a fresh database, and Varve's command line to run on it. Its profile has the targets
 * {@code dev} (schema {@code analytics}, the default) and {@code prod} (schema {@code prod}).
 */
public final class TestProject implements AutoCloseable {
    private static final Pattern WORD = Pattern.compile("'([^']*)'|\"([^\"]*)\"|(\\S+)");

    private final Path home;
    private final Path root;
    private final TestDatabase database;

    public TestProject(TestWarehouse engine, Path root) {
        this(root, root, engine.newDatabase(root));
        write("dbt_project.yml", "name: app\nversion: '1.0'\nprofile: app\n");
        profile(Map.of());
    }

    private TestProject(Path home, Path root, TestDatabase database) {
        this.home = home;
        this.root = root;
        this.database = database;
    }

    /** The same database and command line, seen from another folder, which need not exist yet. */
    public TestProject in(String folder) {
        return new TestProject(home, root.resolve(folder).normalize(), database);
    }

    /** Writes the profile again, with these keys added to both targets or replacing theirs. */
    public TestProject profile(Map<String, ?> overrides) {
        Map<String, Object> outputs = new LinkedHashMap<>();
        for (String target : List.of("dev", "prod")) {
            Map<String, Object> output = new LinkedHashMap<>(database.settings());
            output.put("schema", target.equals("dev") ? "analytics" : "prod");
            output.put("threads", 2L);
            output.putAll(overrides);
            outputs.put(target, output);
        }
        return write("profiles.yml", Json.text(Map.of("app", Map.of("target", "dev", "outputs", outputs))));
    }

    public Path root() {
        return root;
    }

    public TestDatabase database() {
        return database;
    }

    public TestProject write(String path, String text) {
        try {
            Files.createDirectories(root.resolve(path).getParent());
            Files.writeString(root.resolve(path), text);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String read(String path) {
        try {
            return Files.readString(root.resolve(path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public TestProject delete(String path) {
        try {
            Files.deleteIfExists(root.resolve(path));
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Copies a folder's files, as when {@code target} is kept for {@code --state}. */
    public TestProject copy(String from, String to) {
        try {
            Files.createDirectories(root.resolve(to));
            PathUtils.copyDirectory(root.resolve(from), root.resolve(to), StandardCopyOption.REPLACE_EXISTING);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The value in a JSON file that these keys and list positions lead to. */
    public Object json(String path, Object... keys) {
        Object value = Json.read(root.resolve(path));
        for (Object key : keys) {
            value = key instanceof Number index
                    ? ((List<?>) value).get(index.intValue())
                    : ((Map<?, ?>) value).get(key);
        }
        return value;
    }

    /** Each node's status in the last {@code run_results.json}, by name: {@code orders.v2}, or a test's without its hash. */
    public Map<String, String> results() {
        Map<String, String> statuses = new LinkedHashMap<>();
        for (Object entry : (List<?>) json("target/run_results.json", "results")) {
            Map<?, ?> result = (Map<?, ?>) entry;
            String[] id = ((String) result.get("unique_id")).split("\\.", 3);
            String name = id[0].equals("test") ? id[2].replaceFirst("\\.[0-9a-f]{10}$", "") : id[2];
            statuses.put(name, (String) result.get("status"));
        }
        return statuses;
    }

    public TestProject sql(String statements) {
        database.execute(statements);
        return this;
    }

    /** See {@link TestDatabase#row} for the form of the values. */
    public List<List<Object>> query(String sql) {
        return database.query(sql);
    }

    /** Runs a command line in this JVM. Quotes group words, as in a shell. */
    public CommandResult run(String commandLine) {
        return run(commandLine, Map.of());
    }

    public CommandResult run(String commandLine, Map<String, String> variables) {
        return run(words(commandLine), variables);
    }

    public CommandResult run(List<String> arguments, Map<String, String> variables) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Map<String, String> environment = environment();
        environment.putAll(variables);
        int status = Cli.run(
                arguments, root, environment, new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8));
        return new CommandResult(String.join(" ", arguments), status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Starts a command that goes on until its thread is interrupted. All that it prints goes to one stream. */
    public Thread start(String commandLine, OutputStream output) {
        PrintStream stream = new PrintStream(output, true, UTF_8);
        Thread thread = new Thread(() -> Cli.run(words(commandLine), root, environment(), stream, stream));
        thread.start();
        return thread;
    }

    /** A command line as a process of its own, not yet started, for tests of signals and of file locks. */
    public ProcessBuilder process(String commandLine) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Djava.io.tmpdir=" + root,
                "-cp",
                System.getProperty("java.class.path"),
                "dev.varve.cli.Main"));
        command.addAll(words(commandLine));
        ProcessBuilder process = new ProcessBuilder(command).directory(root.toFile());
        process.environment().putAll(environment());
        return process.redirectErrorStream(true);
    }

    @Override
    public void close() {
        database.close();
    }

    private Map<String, String> environment() {
        return new HashMap<>(Map.of("HOME", home.toString(), "PATH", System.getenv("PATH"), "TZ", "UTC"));
    }

    static List<String> words(String commandLine) {
        List<String> words = new ArrayList<>();
        for (Matcher word = WORD.matcher(commandLine); word.find(); ) {
            words.add(word.group(word.group(1) != null ? 1 : word.group(2) != null ? 2 : 3));
        }
        return words;
    }
}
