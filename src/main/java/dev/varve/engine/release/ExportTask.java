package dev.varve.engine.release;

import dev.varve.contract.release.OpenDataContract;
import dev.varve.contract.release.PublishedModel;
import dev.varve.contract.release.ReleaseErrorCode;
import dev.varve.diagnostic.Diagnostic;
import dev.varve.engine.context.LoadedProject;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.task.Task;
import dev.varve.format.Yaml;
import dev.varve.project.config.ProjectSettings;
import java.time.Instant;
import java.util.List;
import java.util.Objects;

/** {@code contract export}: prints enforced contracts as one document of the Open Data Contract Standard. */
public final class ExportTask implements Task {
    public static final Flag MODEL =
            Flag.of(Flag.Kind.OPTIONAL_ARGUMENT, "model", "Only this model, or one version of it, such as orders.v2.");

    private static final String FIRST_VERSION = "1.0.0";

    @Override
    public boolean run(Invocation invocation) {
        LoadedProject project = LoadedProject.load(invocation);
        ProjectSettings root = project.project().root();
        ProjectRelease current = ProjectRelease.of(project.manifest());
        String name = invocation.flags().text(MODEL);
        List<PublishedModel> chosen = name == null
                ? current.release().models().stream()
                        .filter(model -> model.packageName().equals(root.name()))
                        .toList()
                : current.named(name);
        List<PublishedModel> models =
                chosen.stream().filter(PublishedModel::enforced).toList();
        if (models.isEmpty()) {
            throw Diagnostic.of(
                            ReleaseErrorCode.NO_SUCH_CONTRACT,
                            (name == null ? "No model of " + root.name() + " has an" : name + " has no")
                                    + " enforced contract.")
                    .at(name == null ? null : chosen.get(0).position())
                    .withHint("`varve contract generate MODEL` prints one to start from.")
                    .toException();
        }
        OpenDataContract.Heading heading =
                heading(root, name == null ? root.name() : name, models, invocation.startedAt());
        invocation
                .events()
                .print(Yaml.write(new OpenDataContract(project.provider().dialect()).document(heading, models))
                        .stripTrailing());
        return true;
    }

    private static OpenDataContract.Heading heading(
            ProjectSettings root, String name, List<PublishedModel> models, Instant now) {
        String ownVersion = models.size() == 1 ? models.get(0).version() : null;
        return new OpenDataContract.Heading(
                name.equals(root.name()) ? name : root.name() + "." + name,
                name,
                ownVersion != null ? ownVersion : Objects.toString(root.version(), FIRST_VERSION),
                models.stream().allMatch(model -> model.isPastDeprecation(now)) ? "deprecated" : "active");
    }
}
