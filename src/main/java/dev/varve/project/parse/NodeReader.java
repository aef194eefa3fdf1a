package dev.varve.project.parse;

import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.ResourceType;
import dev.varve.project.parse.DeclarationMatcher.Match;
import dev.varve.project.parse.DraftReader.Found;
import java.util.ArrayList;
import java.util.List;

/** Gives the nodes that files declare, each followed by its generic tests, from the cache or by parsing them. */
record NodeReader(Workspace workspace, ParseCache cache) {
    List<Resource> read(List<Found> files) {
        List<Found> toParse = new ArrayList<>();
        for (Found found : files) {
            if (!isKept(found)) {
                toParse.add(found);
            }
        }
        DeclarationMatcher matcher =
                new DeclarationMatcher(workspace, cache, new DraftReader(workspace).read(toParse, cache));
        List<Match> matches = matcher.matches();
        List<List<Resource>> built =
                Parallel.map(matches, match -> cache.watching(match.draft().file(), () -> build(match)));

        // The drafts are in the order of their files, with those of YAML and of hooks at the end.
        List<Resource> resources = new ArrayList<>();
        int next = 0;
        for (Found found : files) {
            if (isKept(found)) {
                addKept(found.file(), resources);
            }
            for (; next < matches.size() && found.isSourceOf(matches.get(next).draft()); next++) {
                resources.addAll(built.get(next));
                if (found.type() == ResourceType.MODEL) {
                    cache.noteModel(found.file(), built.get(next));
                }
            }
        }
        built.subList(next, built.size()).forEach(resources::addAll);
        for (Declaration declaration : matcher.unmatched()) {
            cache.noteUnrepeatable(declaration.entry().file());
            resources.addAll(GenericTests.of(declaration, null, workspace));
        }
        cache.repeatWarnings(workspace.warnings());
        return resources;
    }

    private boolean isKept(Found found) {
        return found.type() == ResourceType.MODEL && cache.keeps(found.file());
    }

    private List<Resource> build(Match match) {
        Node node = new NodeBuilder(workspace).build(match.draft(), match.declaration());
        List<Resource> built = new ArrayList<>();
        built.add(node);
        if (match.declaration() != null) {
            built.addAll(GenericTests.of(match.declaration(), node, workspace));
        }
        return built;
    }

    private void addKept(ProjectFile file, List<Resource> resources) {
        for (Resource resource : cache.resourcesOf(file)) {
            workspace.configs().noteUsed(resource.type(), resource.fqn());
            if (resource instanceof Model model && model.version() != null) {
                // Its draft went by the file's name.
                workspace.configs().noteUsed(ResourceType.MODEL, file.fqn(file.stem()));
            }
            resources.add(resource);
        }
    }
}
