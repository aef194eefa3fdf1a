package dev.varve.engine.release;

import dev.varve.contract.release.PublishedModel;
import dev.varve.contract.release.Readers;
import dev.varve.engine.context.LoadedProject;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.task.Task;
import dev.varve.format.RowFormat;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code contract versions}: each version of each versioned model, where it stands, and who still reads it. */
public final class VersionsTask implements Task {
    public static final Flag MODEL = Flag.of(Flag.Kind.OPTIONAL_ARGUMENT, "model", "Only this model.");
    public static final Flag OUTPUT = Flag.of(Flag.Kind.TEXT, "output", "The form of the list.")
            .oneOf("table", "json", "csv")
            .orElse("table");

    private static final List<String> COLUMNS = List.of(
            "model", "version", "status", "deprecation", "deprecation_date", "pinned_readers", "unpinned_readers");

    @Override
    public boolean run(Invocation invocation) {
        LoadedProject project = LoadedProject.load(invocation);
        ProjectRelease current = ProjectRelease.of(project.manifest());
        String name = invocation.flags().text(MODEL);
        Collection<PublishedModel> chosen = name == null ? current.release().models() : current.named(name);

        Readers readers = current.readers(project.project());
        RowFormat format = RowFormat.named(invocation.flags().requiredText(OUTPUT));
        List<List<@Nullable Object>> rows = chosen.stream()
                .filter(model -> model.version() != null)
                .sorted(Standing.ORDER)
                .map(model -> row(model, readers.of(model), invocation.startedAt(), format))
                .toList();
        if (rows.isEmpty()) {
            invocation.events().info(name == null ? "No model has versions." : name + " has no versions.");
        }
        invocation.events().print(format.render(COLUMNS, rows));
        return true;
    }

    private static List<@Nullable Object> row(
            PublishedModel model, List<Readers.Reader> readers, Instant now, RowFormat format) {
        OffsetDateTime date = model.deprecationDate();
        return Arrays.asList(
                model.name(),
                model.version(),
                Standing.of(model),
                date == null ? null : model.isPastDeprecation(now) ? "overdue" : "scheduled",
                date == null ? null : date.toLocalDate(),
                ids(readers, true, format),
                ids(readers, false, format));
    }

    private static Object ids(List<Readers.Reader> readers, boolean pinned, RowFormat format) {
        List<String> ids = readers.stream()
                .filter(reader -> reader.pinned() == pinned)
                .map(Readers.Reader::id)
                .toList();
        return format == RowFormat.JSON ? ids : String.join(", ", ids);
    }
}
