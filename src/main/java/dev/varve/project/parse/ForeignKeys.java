package dev.varve.project.parse;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.project.manifest.ColumnInfo;
import dev.varve.project.manifest.Constraint;
import dev.varve.project.manifest.Dependencies;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.NameIndex;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.NodeCore;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.Seed;
import dev.varve.project.manifest.Snapshot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives each foreign key the id of the node or source that it points to. */
final class ForeignKeys {
    private final Node node;
    private final NameIndex names;
    private final PackageScopes scopes;

    private ForeignKeys(Node node, NameIndex names, PackageScopes scopes) {
        this.node = node;
        this.names = names;
        this.scopes = scopes;
    }

    static boolean exist(Resource resource) {
        if (resource instanceof Node node) {
            for (Constraint constraint : Contracts.all(node.columns(), node.constraints())) {
                if (constraint.to() != null) {
                    return true;
                }
            }
        }
        return false;
    }

    static Node resolve(Node node, NameIndex names, PackageScopes scopes) {
        return exist(node) ? new ForeignKeys(node, names, scopes).resolve() : node;
    }

    private Node resolve() {
        Map<String, ColumnInfo> columns = new LinkedHashMap<>();
        node.columns()
                .forEach((name, column) -> columns.put(name, column.withConstraints(resolve(column.constraints()))));
        NodeCore core = node.core().withProperties(node.properties().withColumns(columns));
        List<Constraint> constraints = resolve(node.constraints());
        if (node instanceof Model model) {
            return new Model(
                    core, model.contract(), constraints, model.versioning(), model.primaryKey(), model.timeSpine());
        }
        if (node instanceof Seed seed) {
            return new Seed(core, seed.rootPath(), constraints);
        }
        return node instanceof Snapshot snapshot
                ? new Snapshot(core, snapshot.contract(), constraints, snapshot.dbtLocation())
                : node;
    }

    private List<Constraint> resolve(List<Constraint> constraints) {
        List<Constraint> resolved = new ArrayList<>();
        for (Constraint constraint : constraints) {
            Dependencies named = Contracts.target(constraint, node, scopes);
            Resource target = null;
            if (!named.refs().isEmpty()) {
                target = names.resolve(named.refs().get(0), node.packageName());
            } else if (!named.sources().isEmpty()) {
                target = names.resolve(named.sources().get(0), node.packageName());
            }
            resolved.add(target == null ? constraint : constraint.withTargetId(target.uniqueId()));
        }
        return resolved;
    }

    /** Where a foreign key's {@code to} has the name, if one does. */
    static @Nullable SourcePosition mentionOf(String name, Node node) {
        for (Constraint constraint : Contracts.all(node.columns(), node.constraints())) {
            String to = constraint.to();
            if (to != null && (to.contains("'" + name + "'") || to.contains('"' + name + '"'))) {
                return constraint.position();
            }
        }
        return null;
    }
}
