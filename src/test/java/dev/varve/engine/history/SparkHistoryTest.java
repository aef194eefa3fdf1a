package dev.varve.engine.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.conformance.SpellingForSpark;
import dev.varve.testing.Spark;
import dev.varve.testing.TestWarehouse;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs this package's tests of settings, commands and macros on Spark. */
class SparkHistoryTest {
    private static final List<Supplier<AccountsFixture>> SUITES = List.of(
            WriteCommandsTest::new,
            ChangeLogTest::new,
            RepairTest::new,
            SettingsTest::new,
            ReadCommandsTest::new,
            HistoryMacrosTest::new,
            StrategyMacroTest::new);

    private static final Map<Spark, String> USUAL = Map.of(
            Spark.ICEBERG,
            "eraseLeaves|migrateRenames|backfillReplays|checkFindsAndRepair|theyKnowRenamed|flagDeleted|showAndDiff|aUsersStrategy");

    @TempDir
    Path folder;

    @TestFactory
    List<DynamicTest> tests() {
        List<DynamicTest> tests = new ArrayList<>();
        Spark.cases(USUAL).forEach((format, names) -> {
            Pattern chosen = Pattern.compile(names);
            for (Supplier<AccountsFixture> suite : SUITES) {
                Stream.of(suite.get().getClass().getDeclaredMethods())
                        .filter(method -> method.isAnnotationPresent(EnumSource.class)
                                && method.getParameterTypes()[0] == TestWarehouse.class)
                        .filter(method -> chosen.matcher(method.getName()).find())
                        .sorted(Comparator.comparing(Method::getName))
                        .forEach(method -> tests.add(DynamicTest.dynamicTest(
                                method.getName() + " on " + format.format(), () -> run(suite.get(), method, format))));
            }
        });
        assertThat(tests).isNotEmpty();
        return tests;
    }

    private void run(AccountsFixture fixture, Method test, Spark format) throws Throwable {
        fixture.folder = Files.createTempDirectory(folder, "test");

        try {
            test.invoke(fixture, SpellingForSpark.on(format));
        } catch (InvocationTargetException failure) {
            throw failure.getCause();
        } finally {
            fixture.closeProject();
        }
    }
}
