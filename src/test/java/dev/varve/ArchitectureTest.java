package dev.varve;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.varve.diagnostic.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The rules of docs/architecture.md. */
class ArchitectureTest {
    private static final String ROOT = "dev.varve.";

    /** What each part may use besides itself and {@code diagnostic}. */
    private static final Map<String, Set<String>> MAY_USE = Map.ofEntries(
            Map.entry("", Set.of()),
            Map.entry("diagnostic", Set.of()),
            Map.entry("format", Set.of()),
            Map.entry("jinja", Set.of()),
            Map.entry("warehouse", Set.of()),
            Map.entry("duckdb", Set.of("warehouse")),
            Map.entry("postgres", Set.of("warehouse")),
            Map.entry("spark", Set.of("warehouse", "format")),
            Map.entry("project", Set.of("jinja", "format")),
            Map.entry("history", Set.of("warehouse", "format")),
            Map.entry("contract", Set.of("warehouse", "format")),
            Map.entry("identity", Set.of("warehouse", "format")),
            Map.entry("engine", Set.of("format", "jinja", "warehouse", "project", "history", "contract", "identity")),
            Map.entry("cli", Set.of("engine", "format")),
            Map.entry("api", Set.of("cli", "engine", "project")));

    private static final JavaClasses SOURCE = new ClassFileImporter()
            .importUrl(Diagnostic.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void dependenciesPointOneWay() {
        List<String> breaches = new ArrayList<>();
        for (JavaClass origin : SOURCE) {
            String part = partOf(origin);
            assertThat(MAY_USE).as("the parts").containsKey(part);
            for (Dependency dependency : origin.getDirectDependenciesFromSelf()) {
                String used = partOf(dependency.getTargetClass().getBaseComponentType());
                if (!Set.of("", "diagnostic").contains(used)
                        && !used.equals(part)
                        && !MAY_USE.get(part).contains(used)) {
                    breaches.add(dependency.getDescription());
                }
            }
        }
        assertThat(breaches).isEmpty();
    }

    @Test
    void allButTheApiIsMarkedInternal() {
        assertThat(SOURCE.getPackage("dev.varve").getSubpackagesInTree())
                .filteredOn(each -> !each.isAnnotatedWith(Internal.class))
                .extracting(JavaPackage::getName)
                .containsExactly(ROOT + "api");
    }

    @Test
    void onlyWarehousesKnowTheirDrivers() {
        noClasses()
                .that()
                .resideOutsideOfPackages(ROOT + "warehouse..", ROOT + "duckdb..", ROOT + "postgres..", ROOT + "spark..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "java.sql..", "org.duckdb..", "org.postgresql..", "org.apache.hive..", "org.apache.thrift..")
                .check(SOURCE);
    }

    @Test
    void templatesCannotReachReflection() {
        classes()
                .should()
                .onlyAccessClassesThat()
                .resideOutsideOfPackage("java.lang.reflect..")
                .check(SOURCE);
    }

    @Test
    void noStateIsProcessWide() {
        fields().that()
                .areStatic()
                .and()
                .doNotHaveModifier(JavaModifier.SYNTHETIC)
                .should()
                .beFinal()
                .check(SOURCE);
        noClasses()
                .that()
                .haveNameNotMatching("dev\\.varve\\.cli\\.Main.*")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .callMethod(System.class, "getenv")
                .orShould()
                .callMethod(System.class, "getenv", String.class)
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(SOURCE);
    }

    private static String partOf(JavaClass type) {
        String name = type.getPackageName();
        return name.startsWith(ROOT) ? name.substring(ROOT.length()).split("\\.")[0] : "";
    }
}
