package dev.varve.project.artifact;

import dev.varve.format.Digests;
import dev.varve.format.Json;
import dev.varve.format.Plain;
import dev.varve.project.config.Project;
import dev.varve.project.graph.Graph;
import dev.varve.project.manifest.Group;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.Quoting;
import dev.varve.project.manifest.Resource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Writes manifest.json in dbt's schema v12. */
public final class ManifestArtifact {
    public static final String SCHEMA = "manifest/v12";

    private final Project project;
    private final Graph graph;
    private final Manifest manifest;
    private final Map<String, Object> selectors;
    private final Masking masking;
    private final List<Resource> resources = new ArrayList<>();
    private final ResourceTexts texts;

    public ManifestArtifact(Project project, Graph graph, Map<String, Object> selectors, Masking masking) {
        this.project = project;
        this.graph = graph;
        this.manifest = graph.manifest();
        this.selectors = selectors;
        this.masking = masking;
        resources.addAll(manifest.resources().values());
        resources.addAll(manifest.strandedTests());
        resources.addAll(manifest.macros().all());
        // In the order in which they are written.
        resources.sort(Comparator.comparing(resource -> ManifestSection.holding(resource.type())));
        this.texts = new ResourceTexts(resources, manifest.macros(), masking);
    }

    /** Does part of the work of {@link #write} before it, passing over the nodes that are yet to be compiled. */
    public void workAhead(Predicate<String> passOver) {
        texts.workAhead(passOver, Map.of());
    }

    /** Shares the work of {@link #write}, which another thread has called with the same compilations. */
    public void workAhead(Map<String, Compilation> compilations) {
        texts.workAhead(id -> false, compilations);
    }

    /**
     * Replaces the manifest.json in a folder.
     *
     * @param invocationMetadata the keys that open every artifact
     * @param compilations by unique id
     */
    public void write(Path folder, Map<String, Object> invocationMetadata, Map<String, Compilation> compilations) {
        Map<String, Object> document = Plain.mapOf("metadata", metadata(invocationMetadata));
        Map<ManifestSection, Map<String, Supplier<Object>>> sections = new EnumMap<>(ManifestSection.class);
        for (ManifestSection section : ManifestSection.values()) {
            document.put(section.key(), sections.computeIfAbsent(section, key -> new LinkedHashMap<>()));
        }
        for (int i = 0; i < resources.size(); i++) {
            int index = i;
            String id = resources.get(i).uniqueId();
            sections.computeIfAbsent(ManifestSection.holding(resources.get(i).type()), key -> new LinkedHashMap<>())
                    .put(id, () -> texts.take(index, compilations.get(id)));
        }
        document.put("selectors", masking.mask(selectors));
        document.put("disabled", disabled());
        document.put("parent_map", relatives(graph::parents));
        document.put("child_map", relatives(graph::children));
        document.put("group_map", groupMembers());
        Json.write(folder.resolve("manifest.json"), document);
    }

    private Map<String, Object> metadata(Map<String, Object> invocationMetadata) {
        Map<String, Object> metadata = new LinkedHashMap<>(invocationMetadata);
        metadata.put("project_name", manifest.projectName());
        metadata.put("project_id", Digests.hex("MD5", manifest.projectName()));
        metadata.put("user_id", null);
        metadata.put("send_anonymous_usage_stats", false);
        metadata.put("adapter_type", project.profile().type());
        Quoting quoting = project.root().quoting().orElse(new Quoting(true, true, true, null));
        metadata.put("quoting", DictionaryParts.quoting(quoting));
        metadata.put("run_started_at", invocationMetadata.get("invocation_started_at"));
        return metadata;
    }

    private Map<String, List<Object>> disabled() {
        Map<String, List<Object>> disabled = new LinkedHashMap<>();
        for (Resource resource : manifest.disabled()) {
            disabled.computeIfAbsent(resource.uniqueId(), id -> new ArrayList<>())
                    .add(masking.apply(ResourceDictionaries.of(resource)));
        }
        return disabled;
    }

    private Map<String, List<String>> relatives(Function<String, List<String>> relation) {
        Map<String, List<String>> relatives = new LinkedHashMap<>();
        for (Resource member : graph.members()) {
            List<String> ids = new ArrayList<>(relation.apply(member.uniqueId()));
            Collections.sort(ids);
            relatives.put(member.uniqueId(), ids);
        }
        for (Resource test : manifest.strandedTests()) {
            relatives.put(test.uniqueId(), List.of());
        }
        return relatives;
    }

    private Map<String, List<String>> groupMembers() {
        Map<String, List<String>> groups = new LinkedHashMap<>();
        for (Resource resource : manifest.resources().values()) {
            if (resource instanceof Group) {
                groups.put(resource.name(), new ArrayList<>());
            }
        }
        for (Resource member : graph.members()) {
            List<String> members = groups.get(member.group());
            if (members != null) {
                members.add(member.uniqueId());
            }
        }
        return groups;
    }
}
