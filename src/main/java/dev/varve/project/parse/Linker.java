package dev.varve.project.parse;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.manifest.Access;
import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.Dependencies;
import dev.varve.project.manifest.Group;
import dev.varve.project.manifest.Metric;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.NameIndex;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Ref;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.ResourceType;
import dev.varve.project.manifest.Source;
import dev.varve.project.manifest.SourceRef;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Resolves the names that resources use into unique ids, and enforces groups and access. */
final class Linker {
    private final Workspace workspace;
    private final List<Resource> enabled;
    private final NameIndex names;
    private final NameIndex disabledNames;
    private final NameIndex unpublishedNames;
    private final Set<String> groups = new LinkedHashSet<>();

    /** {@code unpublished} holds the models of other projects that are not public. */
    Linker(
            Workspace workspace,
            NameIndex names,
            List<Resource> enabled,
            List<Resource> disabled,
            List<Resource> unpublished) {
        this.unpublishedNames = new NameIndex(workspace.project().root().name(), unpublished);
        this.workspace = workspace;
        this.enabled = enabled;
        this.names = names;
        this.disabledNames = new NameIndex(workspace.project().root().name(), disabled);
        for (Resource resource : enabled) {
            if (resource instanceof Group) {
                groups.add(resource.name());
            }
        }
    }

    /** The node with its parents. A test of something that is missing or disabled comes back disabled. */
    Node link(Node node) {
        try {
            Node linked = node.withCore(node.core().withDependsOn(resolve(node)));
            return ForeignKeys.resolve(linked, names, workspace.scopes());
        } catch (VarveException e) {
            boolean missing = e.code() == ProjectErrorCode.REFERENCE_NOT_FOUND;
            if (!(node instanceof DataTest) || !(missing || e.code() == ProjectErrorCode.REFERENCE_DISABLED)) {
                throw e;
            }
            if (missing) {
                workspace.warnings().add("NodeNotFoundOrDisabled", e.diagnostic());
            }
            return node.withCore(node.core().withConfig(node.config().with("enabled", false)));
        }
    }

    /** A resource's dependencies with the ids of its sources, refs, metrics and functions added. */
    Dependencies resolve(Resource resource) {
        checkGroup(resource);
        Dependencies named = resource.dependsOn();
        Set<String> ids = new LinkedHashSet<>(named.nodes());
        for (SourceRef source : named.sources()) {
            ids.add(source(source, resource).uniqueId());
        }
        for (Ref ref : named.refs()) {
            Node target = ref(ref, resource);
            // A foreign key may point at its own table, which does not make the model its own parent.
            if (!target.uniqueId().equals(resource.uniqueId()) || !ForeignKeys.exist(resource)) {
                ids.add(target.uniqueId());
            }
        }
        for (List<String> metric : named.metrics()) {
            ids.add(metric(metric, resource).uniqueId());
        }
        for (List<String> function : named.functions()) {
            ids.add(named(ResourceType.FUNCTION, function, resource, "Add its file under functions/.")
                    .uniqueId());
        }
        return named.withNodes(ids);
    }

    private void checkGroup(Resource resource) {
        String group = resource.group();
        if (group != null && !group.isEmpty() && !groups.contains(group)) {
            throw ProjectErrorCode.INVALID_SETTING.error(
                    mentionOf(group, resource),
                    Wording.the(resource) + " is in the group '" + group + "', which is not declared",
                    Suggestions.hint(group, groups, "Declare it under 'groups' in a properties file."));
        }
    }

    Node ref(Ref ref, Resource user) {
        List<Resource> candidates = names.candidates(ref, user.packageName());
        if (candidates.isEmpty() && unpublishedNames.resolve(ref, user.packageName()) instanceof Model model) {
            throw ProjectErrorCode.ACCESS_DENIED.error(
                    mentionOf(ref.name(), user),
                    Wording.the(user) + " cannot read " + Wording.of(model) + ", which is "
                            + model.access().key() + " in the project '" + model.packageName() + "'",
                    "Another project's model must have 'access: public'.");
        }
        if (candidates.isEmpty()) {
            throw unresolved(
                    user,
                    ref.toString(),
                    ref.name(),
                    disabledNames.resolve(ref, user.packageName()),
                    () -> refHint(ref));
        }
        if (candidates.size() > 1) {
            List<String> packages =
                    candidates.stream().map(Resource::packageName).toList();
            throw ProjectErrorCode.REFERENCE_AMBIGUOUS.error(
                    mentionOf(ref.name(), user),
                    Wording.the(user) + " uses " + ref + ", which the packages " + String.join(" and ", packages)
                            + " each have",
                    "Name the package, as in " + new Ref(ref.name(), packages.get(0), ref.version()) + ".");
        }
        Node target = (Node) candidates.get(0);
        if (target instanceof Model model && !model.isExternal()) {
            checkAccess(model, user);
        }
        return target;
    }

    Source source(SourceRef source, Resource user) {
        Source target = names.resolve(source, user.packageName());
        if (target != null) {
            return target;
        }
        throw unresolved(
                user, source.toString(), source.tableName(), disabledNames.resolve(source, user.packageName()), () -> {
                    List<String> known = enabled.stream()
                            .filter(Source.class::isInstance)
                            .map(Resource::label)
                            .toList();
                    return Suggestions.hint(
                            source.label(), known, "Declare the table under 'sources' in a properties file.");
                });
    }

    Metric metric(List<String> arguments, Resource user) {
        return (Metric) named(ResourceType.METRIC, arguments, user, "Declare it under 'metrics' in a properties file.");
    }

    /** {@code arguments} is a name, or a package and a name. */
    private Resource named(ResourceType type, List<String> arguments, Resource user, String advice) {
        String name = arguments.get(arguments.size() - 1);
        String packageName = arguments.size() > 1 ? arguments.get(0) : null;
        Resource found = names.resolve(type, packageName, name, user.packageName());
        if (found != null) {
            return found;
        }
        throw unresolved(
                user,
                "the " + type.label() + " '" + name + "'",
                name,
                disabledNames.resolve(type, packageName, name, user.packageName()),
                () -> Suggestions.hint(
                        name,
                        enabled.stream()
                                .filter(resource -> resource.type() == type)
                                .map(Resource::name)
                                .toList(),
                        advice));
    }

    private static VarveException unresolved(
            Resource user, String call, String name, @Nullable Resource disabled, Supplier<String> hint) {
        String start = Wording.the(user) + " depends on " + call;
        return disabled == null
                ? ProjectErrorCode.REFERENCE_NOT_FOUND.error(
                        mentionOf(name, user), start + ", which does not exist", hint.get())
                : ProjectErrorCode.REFERENCE_DISABLED.error(
                        mentionOf(name, user),
                        start + ", which is disabled",
                        "Enable it (" + disabled.position().file() + "), or disable this "
                                + user.type().label() + " too.");
    }

    private String refHint(Ref ref) {
        Set<String> owners = new LinkedHashSet<>(workspace.project().packages().keySet());
        enabled.stream().filter(Resource::isExternal).forEach(model -> owners.add(model.packageName()));
        if (ref.packageName() != null && !owners.contains(ref.packageName())) {
            return Suggestions.hint(
                    ref.packageName(),
                    owners,
                    "'" + ref.packageName()
                            + "' is neither an installed package nor a project in dependencies.yml with public models.");
        }
        List<String> known = new ArrayList<>();
        List<String> namesakes = new ArrayList<>();
        for (Resource resource : enabled) {
            if (resource.type().isReferable()) {
                known.add(resource.name());
                if (resource.name().equals(ref.name())) {
                    namesakes.add(resource.uniqueId());
                }
            }
        }
        return namesakes.isEmpty()
                ? Suggestions.hint(ref.name(), known, "A ref names a model, a seed or a snapshot by its file's name.")
                : "With that name there is only " + String.join(", ", namesakes) + ".";
    }

    private void checkAccess(Model target, Resource user) {
        boolean restricted = !target.packageName().equals(user.packageName())
                && Objects.requireNonNull(workspace.project().packages().get(target.packageName()))
                        .restrictAccess();
        if (!restricted && !"private".equals(target.config().get("access"))) {
            return;
        }
        String start = Wording.the(user) + " cannot read " + Wording.of(target);
        if (restricted && target.access() != Access.PUBLIC) {
            throw ProjectErrorCode.ACCESS_DENIED.error(
                    mentionOf(target.name(), user),
                    start + ", which is " + target.access().key() + " in the package '" + target.packageName() + "'",
                    "That package sets restrict-access, so only its public models can be read.");
        }
        String group = target.group();
        if (target.access() == Access.PRIVATE && (group == null || !group.equals(user.group()))) {
            throw ProjectErrorCode.ACCESS_DENIED.error(
                    mentionOf(target.name(), user),
                    start + ", which is private"
                            + (group == null ? " and in no group" : " to the group '" + group + "'"),
                    "Put both in one group, or make the model protected.");
        }
    }

    /** The first line of a node's code that has the name in quotes, else where the resource is declared. */
    static SourcePosition mentionOf(String name, Resource resource) {
        if (resource instanceof Node node) {
            int single = node.rawCode().indexOf("'" + name + "'");
            int found = single >= 0 ? single : node.rawCode().indexOf('"' + name + '"');
            if (found >= 0) {
                return node.code().positionOf(found);
            }
            SourcePosition key = ForeignKeys.mentionOf(name, node);
            if (key != null) {
                return key;
            }
        }
        return resource.position();
    }
}
