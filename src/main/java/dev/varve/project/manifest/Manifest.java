package dev.varve.project.manifest;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Every resource of the root project and its packages, with references resolved and checked. */
public final class Manifest {
    private final String projectName;
    private final Map<String, Resource> resources = new LinkedHashMap<>();
    private final List<Resource> disabled;
    private final List<DataTest> strandedTests;
    private final MacroIndex macros;
    private final NameIndex names;

    /**
     * Indexes the resources.
     *
     * @param enabled everything but the macros
     * @param ownPackageFirst whether a ref in a package looks there before it looks in the root project
     */
    public Manifest(
            String projectName,
            List<? extends Resource> enabled,
            List<? extends Resource> disabled,
            List<DataTest> strandedTests,
            MacroIndex macros,
            boolean ownPackageFirst) {
        this.projectName = projectName;
        this.disabled = List.copyOf(disabled);
        this.strandedTests = List.copyOf(strandedTests);
        this.macros = macros;
        this.names = new NameIndex(projectName, enabled, ownPackageFirst);
        for (Resource resource : enabled) {
            resources.put(resource.uniqueId(), resource);
        }
    }

    public String projectName() {
        return projectName;
    }

    /** The enabled resources by unique id, in the order of parsing. Macros are in {@link #macros()}. */
    public Map<String, Resource> resources() {
        return Collections.unmodifiableMap(resources);
    }

    /** The enabled resources of one kind, such as {@code all(Source.class)}. */
    public <T extends Resource> List<T> all(Class<T> kind) {
        List<T> found = new ArrayList<>();
        for (Resource resource : resources.values()) {
            if (kind.isInstance(resource)) {
                found.add(kind.cast(resource));
            }
        }
        return found;
    }

    public @Nullable Resource find(String uniqueId) {
        return resources.get(uniqueId);
    }

    /** The resource with an id that the manifest itself gave out. */
    public Resource get(String uniqueId) {
        return Objects.requireNonNull(resources.get(uniqueId), uniqueId);
    }

    /** Several may share an id, with each other and with an enabled resource. */
    public List<Resource> disabled() {
        return disabled;
    }

    /** Tests that cannot run because what they read is missing or disabled. dbt lists them as nodes, not enabled. */
    public List<DataTest> strandedTests() {
        return strandedTests;
    }

    public MacroIndex macros() {
        return macros;
    }

    /** The enabled model, seed or snapshot that a {@code ref()} in the given package means. */
    public @Nullable Node resolve(Ref ref, String fromPackage) {
        return names.resolve(ref, fromPackage);
    }

    public @Nullable Source resolve(SourceRef source, String fromPackage) {
        return names.resolve(source, fromPackage);
    }

    /** An enabled metric, function or docs block by name, in the given package or wherever {@code fromPackage} finds it. */
    public @Nullable Resource resolve(
            ResourceType type, @Nullable String packageName, String name, String fromPackage) {
        return names.resolve(type, packageName, name, fromPackage);
    }
}
