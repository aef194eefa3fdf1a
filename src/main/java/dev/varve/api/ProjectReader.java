package dev.varve.api;

import dev.varve.engine.context.LoadedProject;
import dev.varve.engine.event.Mask;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.task.Task;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.Source;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Parses a project, and keeps what the API shows of it. */
final class ProjectReader implements Task {
    private @Nullable Project project;

    @Override
    public boolean run(Invocation invocation) {
        Manifest manifest = LoadedProject.of(invocation).manifest();
        project = new Project(
                manifest.projectName(),
                manifest.resources().values().stream()
                        .filter(resource -> !resource.packageName().equals("dbt"))
                        .map(resource -> describe(resource, invocation.secrets()))
                        .toList());
        return true;
    }

    Project project() {
        return Objects.requireNonNull(project, "--help and --version load no project");
    }

    private static Project.Resource describe(Resource resource, Mask secrets) {
        String relation = resource instanceof Node node
                ? node.relationName()
                : resource instanceof Source source ? source.location().relationName() : null;
        return new Project.Resource(
                resource.uniqueId(),
                resource.type().key(),
                resource.name(),
                resource.originalFilePath(),
                relation,
                resource.tags().stream().map(secrets::mask).toList(),
                resource.dependsOn().nodes());
    }
}
