package dev.varve.engine.release;

import dev.varve.contract.release.Constraint;
import dev.varve.contract.release.Finding;
import dev.varve.contract.release.PublishedModel;
import dev.varve.contract.release.Readers;
import dev.varve.contract.release.ShapeDiff;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.context.LoadedProject;
import dev.varve.format.Plain;
import dev.varve.warehouse.Dialect;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The models that have a contract or versions, as {@code contract versions} sees them, in plain values for a page. */
public final class ContractOverview {
    private final Readers readers;
    private final Dialect dialect;

    private ContractOverview(Readers readers, Dialect dialect) {
        this.readers = readers;
        this.dialect = dialect;
    }

    /** One entry for each model, with its versions from the oldest. */
    public static List<Map<String, Object>> of(LoadedProject project) {
        ProjectRelease current = ProjectRelease.of(project.manifest());
        Map<String, List<PublishedModel>> families = new LinkedHashMap<>();
        current.release().models().stream()
                .filter(model -> model.enforced() || model.version() != null)
                .sorted(Standing.ORDER)
                .forEach(model -> families.computeIfAbsent(model.family(), family -> new ArrayList<>())
                        .add(model));
        ContractOverview overview = new ContractOverview(
                current.readers(project.project()), project.provider().dialect());
        return families.entrySet().stream()
                .map(family -> overview.family(family.getKey(), family.getValue()))
                .toList();
    }

    private Map<String, Object> family(String id, List<PublishedModel> models) {
        List<Object> versions = new ArrayList<>();
        PublishedModel previous = null;
        for (PublishedModel model : models) {
            versions.add(version(model, previous));
            previous = model;
        }
        PublishedModel first = models.get(0);
        return Plain.mapOf("id", id, "name", first.name(), "package", first.packageName(), "versions", versions);
    }

    private Map<String, Object> version(PublishedModel model, @Nullable PublishedModel previous) {
        OffsetDateTime deprecation = model.deprecationDate();
        List<Object> columns = new ArrayList<>();
        model.columns()
                .forEach((key, column) ->
                        columns.add(Plain.mapOf("key", key, "name", column.name(), "type", column.type())));
        return Plain.mapOf(
                "id", model.id(),
                "version", model.version(),
                "status", Standing.of(model),
                "enforced", model.enforced(),
                "access", model.access().key(),
                "deprecation", deprecation,
                "columns", columns,
                "constraints",
                        model.constraints().stream().map(Constraint::toString).toList(),
                "readers",
                        readers.of(model).stream()
                                .map(each -> Plain.mapOf("id", each.id(), "pinned", each.pinned()))
                                .toList(),
                "differences", previous == null ? List.of() : differences(previous, model));
    }

    private List<Map<String, Object>> differences(PublishedModel previous, PublishedModel model) {
        try {
            return ShapeDiff.between(previous, model, dialect).stream()
                    .map(ContractOverview::difference)
                    .toList();
        } catch (VarveException unreadableType) {
            // A build reports this as a failure. The documentation of every other model should not wait for that.
            return List.of(Plain.mapOf(
                    "change",
                    "unknown",
                    "verdict",
                    "unknown",
                    "columns",
                    List.of(),
                    "message",
                    unreadableType.diagnostic().message()));
        }
    }

    private static Map<String, Object> difference(Finding finding) {
        return Plain.mapOf(
                "change", finding.change().key(),
                "verdict", finding.verdict().key(),
                "columns", finding.columns(),
                "message", finding.message());
    }
}
