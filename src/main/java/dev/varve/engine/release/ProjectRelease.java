package dev.varve.engine.release;

import dev.varve.contract.release.PublishedModel;
import dev.varve.contract.release.Readers;
import dev.varve.contract.release.Release;
import dev.varve.contract.release.ReleaseErrorCode;
import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.Suggestions;
import dev.varve.format.Plain;
import dev.varve.project.artifact.ManifestSection;
import dev.varve.project.artifact.OtherProjects;
import dev.varve.project.artifact.PreviousState;
import dev.varve.project.artifact.ResourceDictionaries;
import dev.varve.project.config.Project;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.ResourceType;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** A release with the resources that it was read from, whether those were parsed just now or stored in a manifest. */
record ProjectRelease(Release release, List<Map<String, Object>> resources) {
    private static final Set<ResourceType> RELEVANT = EnumSet.of(
            ResourceType.MODEL,
            ResourceType.SNAPSHOT,
            ResourceType.SEED,
            ResourceType.SOURCE,
            ResourceType.EXPOSURE,
            ResourceType.SEMANTIC_MODEL);

    static ProjectRelease of(Manifest manifest) {
        List<Map<String, Object>> resources = new ArrayList<>();
        for (Resource resource : manifest.resources().values()) {
            if (RELEVANT.contains(resource.type())) {
                resources.add(ResourceDictionaries.of(resource));
            }
        }
        List<String> disabled =
                manifest.disabled().stream().map(Resource::uniqueId).toList();
        return new ProjectRelease(new Release(resources, disabled), resources);
    }

    static ProjectRelease of(PreviousState state) {
        List<Map<String, Object>> resources = resourcesIn(state::section);
        return new ProjectRelease(new Release(resources, List.of()), resources);
    }

    /** The resources of the projects that {@code varve__projects} names, among which this one may have readers. */
    static List<Map<String, Object>> resourcesOfOthers(Project project) {
        List<Map<String, Object>> resources = new ArrayList<>();
        for (Map<String, Object> manifest : OtherProjects.manifests(project).values()) {
            resources.addAll(resourcesIn(section -> Plain.map(manifest.get(section.key()))));
        }
        return resources;
    }

    private static List<Map<String, Object>> resourcesIn(Function<ManifestSection, Map<String, Object>> sections) {
        return RELEVANT.stream()
                .map(ManifestSection::holding)
                .distinct()
                .flatMap(section -> sections.apply(section).values().stream())
                .map(Plain::map)
                .toList();
    }

    /** Who reads this release's models, in the project itself and in those that it names. */
    Readers readers(Project project) {
        List<Map<String, Object>> all = new ArrayList<>(resources);
        all.addAll(resourcesOfOthers(project));
        return new Readers(all);
    }

    /** All versions of the model that {@code name} names, or the one that it spells {@code orders.v2} or {@code orders_v2}. */
    List<PublishedModel> named(String name) {
        List<PublishedModel> found = release.models().stream()
                .filter(model -> List.of(
                                model.name(), model.label(), model.label().replace('.', '_'))
                        .contains(name))
                .toList();
        if (found.isEmpty()) {
            List<String> known = release.models().stream()
                    .flatMap(model -> List.of(model.name(), model.label()).stream())
                    .toList();
            throw Diagnostic.of(ReleaseErrorCode.NO_SUCH_CONTRACT, "There is no enabled model named '" + name + "'.")
                    .withHint(Suggestions.hint(name, known, "`varve ls --resource-type model` lists them."))
                    .toException();
        }
        return found;
    }
}
