package dev.varve.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.CommandResult;
import dev.varve.testing.Engine;
import dev.varve.testing.Permissions;
import dev.varve.testing.TestProject;
import dev.varve.testing.TestRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Builds a release from a clone with Maven, deletes the clone, and uses what is left. */
class InstallTest {
    private static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));

    @TempDir
    static Path shared;

    private static Path installed;
    private static String version;

    @TempDir
    Path folder;

    @BeforeAll
    static void release() throws IOException {
        Path origin = Files.createDirectory(shared.resolve("origin"));
        run(Path.of("."), "cp", "-R", ".gitignore", ".mvn", "README.md", "docs", "pom.xml", "src", origin);
        new TestRepository(origin).commit();
        Path clone = shared.resolve("a clone");
        run(shared, "git", "clone", "--quiet", origin.toUri(), clone);
        borrow(
                Path.of(System.getProperty("localRepository", System.getProperty("user.home") + "/.m2/repository")),
                shared.resolve("repository"),
                Path.of("dev", "varve"));

        maven(clone, "-Dmaven.test.skip=true", "install");

        version = found("<artifactId>varve</artifactId>\\s*<version>(.*?)<", Path.of("pom.xml"));
        Path programs = Files.createDirectory(shared.resolve("my programs"));
        run(programs, "tar", "xzf", clone.resolve("target/varve-" + version + ".tar.gz"));
        run(shared, "rm", "-rf", clone, origin);
        installed = programs.resolve("varve-" + version);
        Permissions.setWritable(installed, false);
    }

    @AfterAll
    static void unlock() {
        Permissions.setWritable(shared, true);
        // JUnit would warn of each link.
        run(shared, "rm", "-rf", "repository");
    }

    /** This Java, and each of 17 or newer that is installed beside it. */
    static Set<Path> javas() throws IOException {
        Set<Path> homes = new TreeSet<>(Set.of(JAVA_HOME.toRealPath()));
        for (Path home : list(JAVA_HOME.getParent())) {
            if (Files.exists(home.resolve("release"))
                    && Files.exists(home.resolve("bin/java"))
                    && Integer.parseInt(found("JAVA_VERSION=\"(\\d+)", home.resolve("release"))) >= 17) {
                homes.add(home.toRealPath());
            }
        }
        return homes;
    }

    @ParameterizedTest
    @MethodSource("javas")
    void runsTheDemoThroughLinks(Path java) throws IOException {
        Files.createSymbolicLink(folder.resolve("first link"), installed.resolve("bin/varve"));
        Path link = Files.createSymbolicLink(folder.resolve("varve"), Path.of("first link"));

        varve(java, "", link, "demo", "my demo").says("Day 5").neverSays("WARNING:", "[warning]");
    }

    /** Java 17 archives no class of a jar whose path has a space, so this is tried in a plainer place. */
    @ParameterizedTest
    @MethodSource("javas")
    void startsFromAClassArchive(Path java) throws IOException {
        Path plain = Files.createTempDirectory(shared, "plain");
        run(shared, "cp", "-al", installed.resolve("bin"), installed.resolve("lib"), plain);

        varve(java, "-Xlog:class+load", plain.resolve("bin/varve"), "--version")
                .says("varve " + version, "dev.varve.cli.Cli source: shared objects file");
        assertThat(list(folder.resolve(".cache/varve"))).hasSize(1);
    }

    @Test
    void runsWhereItCanKeepNoClassArchive() throws IOException {
        Files.writeString(folder.resolve(".cache"), "");

        assertThat(varve(JAVA_HOME, "", installed.resolve("bin/varve"), "--version")
                        .lines())
                .singleElement()
                .asString()
                .startsWith("varve " + version);
    }

    @Test
    void answersAsDbtUnderThatName() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("dbt"), installed.resolve("bin/varve"));

        assertThat(varve(JAVA_HOME, "", link, "--version").out())
                .containsPattern("(?s)^Core:\\s+- installed: 1\\.\\d+\\.\\d+.*varve: " + version);
    }

    @Test
    void saysThatJavaIsMissing() {
        ProcessBuilder command =
                new ProcessBuilder(installed.resolve("bin/varve").toString());
        command.environment().put("JAVA_HOME", folder.toString());

        CommandResult.of(command).exits(2).says("Install Java 17");
    }

    @Test
    void hasItsCompanionsAndANoticeForEveryLibrary() throws IOException {
        assertThat(installed.resolve("bin/varve.cmd")).content().startsWith("@echo off\r\n");
        assertThat(installed.resolve("docs/install.md")).exists();
        assertThat(list(installed.resolve("completion")))
                .hasSize(3)
                .allSatisfy(script -> assertThat(script).content().contains("snapshot", "--full-refresh"));
        List<String> files = list(installed.resolve("lib")).stream()
                .map(file -> file.getFileName().toString())
                .toList();
        assertThat(files).filteredOn(name -> name.startsWith("libduckdb_java")).hasSize(4);
        String notices = Files.readString(installed.resolve("THIRD-PARTY.md"));
        assertThat(files)
                .filteredOn(name -> name.endsWith(".jar") && !name.equals("varve.jar"))
                .isNotEmpty()
                .allSatisfy(jar -> assertThat(notices).contains("`" + jar.replaceFirst("-\\d.*", "") + "`"));
        assertThat(installed.resolve("licenses/postgresql/META-INF/LICENSE")).exists();
        assertThat(installed.resolve("licenses/Apache-2.0.txt")).content().contains("Version 2.0");
    }

    @Test
    void theProgramInTheManualBuildsAgainstTheApi() throws IOException {
        Path manual = Path.of("docs/java-api.md");
        try (TestProject project = new TestProject(Engine.DUCKDB, folder)) {
            project.write("models/orders.sql", "select 1 as id")
                    .write("program/src/main/java/Nightly.java", found("```java\n(.*?)```", manual))
                    .write("program/pom.xml", """
                            <project>
                              <modelVersion>4.0.0</modelVersion>
                              <groupId>example</groupId><artifactId>nightly</artifactId><version>1</version>
                              <properties><maven.compiler.release>17</maven.compiler.release></properties>
                              <dependencies>%s</dependencies>
                            </project>""".formatted(found("```xml\n(.*?)```", manual)));
            Path program = folder.resolve("program");

            maven(
                    program,
                    goal("compiler", "compile"),
                    goal("dependency", "build-classpath"),
                    "-Dmdep.outputFile=jars");
            String classPath = "target/classes:" + project.read("program/jars");

            run(program, JAVA_HOME.resolve("bin/java"), "-cp", classPath, "Nightly", folder)
                    .says("app has 1 resources", "model.app.orders: SUCCESS")
                    .neverSays("Running with");
        }
    }

    private CommandResult varve(Path java, String options, Object... words) {
        ProcessBuilder command = command(folder, words);
        command.environment().keySet().retainAll(Set.of("PATH"));
        command.environment().put("HOME", folder.toString());
        command.environment().put("JAVA_HOME", java.toString());
        command.environment().put("VARVE_JAVA_OPTS", options);
        return CommandResult.of(Permissions.obeyed(command)).succeeds();
    }

    /** Links all of a Maven repository but one path into a new one, so that an install leaves the user's alone. */
    private static void borrow(Path from, Path to, Path except) throws IOException {
        Files.createDirectory(to);
        for (Path entry : Files.isDirectory(from) ? list(from) : List.<Path>of()) {
            Path name = entry.getFileName();
            if (!name.equals(except.getName(0))) {
                Files.createSymbolicLink(to.resolve(name), entry);
            } else if (except.getNameCount() > 1) {
                borrow(entry, to.resolve(name), except.subpath(1, except.getNameCount()));
            }
        }
    }

    /** A goal of the release of a plugin that Varve's own build uses. */
    private static String goal(String plugin, String goal) throws IOException {
        String name = "maven-" + plugin + "-plugin";
        return String.join(
                ":",
                "org.apache.maven.plugins",
                name,
                found(name + "</artifactId>\\s*<version>(.*?)<", Path.of("pom.xml")),
                goal);
    }

    private static void maven(Path project, String... arguments) {
        ProcessBuilder command =
                command(project, "mvn", "--batch-mode", "-Dmaven.repo.local=" + shared.resolve("repository"));
        command.command().addAll(List.of(arguments));
        command.environment().merge("MAVEN_OPTS", "-XX:TieredStopAtLevel=1", (own, more) -> own + " " + more);
        CommandResult.of(command).succeeds();
    }

    private static CommandResult run(Path directory, Object... words) {
        return CommandResult.of(command(directory, words)).succeeds();
    }

    private static ProcessBuilder command(Path directory, Object... words) {
        return new ProcessBuilder(
                        new ArrayList<>(Stream.of(words).map(Object::toString).toList()))
                .directory(directory.toFile());
    }

    private static List<Path> list(Path directory) throws IOException {
        try (Stream<Path> entries = Files.list(directory)) {
            return entries.toList();
        }
    }

    private static String found(String pattern, Path file) throws IOException {
        Matcher match = Pattern.compile(pattern, Pattern.DOTALL).matcher(Files.readString(file));
        assertThat(match.find()).as("%s in %s", pattern, file).isTrue();
        return match.group(1);
    }
}
