package dev.varve.engine.contract;

import dev.varve.contract.Contract;
import dev.varve.contract.ContractErrorCode;
import dev.varve.contract.RowCheck;
import dev.varve.contract.Rule;
import dev.varve.contract.Shape;
import dev.varve.contract.Shape.Mismatch;
import dev.varve.contract.StoredRules;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.context.Templates;
import dev.varve.engine.database.NodeSession;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.materialize.Build;
import dev.varve.engine.run.Workspace;
import dev.varve.engine.task.Task;
import dev.varve.format.RowFormat;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.ResourceType;
import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.Session;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** {@code contract check}: compares each enforced contract with the relation that the warehouse holds now. */
public final class CheckTask implements Task {
    public static final Flag OUTPUT = Flag.of(Flag.Kind.TEXT, "output", "The form of the findings.")
            .oneOf("table", "json", "csv")
            .orElse("table");

    @Override
    public boolean run(Invocation invocation) {
        List<List<String>> rows = new ArrayList<>();
        int checked = 0;
        int failed = 0;
        try (Workspace workspace = Workspace.open(invocation)) {
            Set<String> ids = workspace
                    .selection()
                    .select(EnumSet.of(ResourceType.MODEL, ResourceType.SEED, ResourceType.SNAPSHOT));
            Templates templates = workspace.templates(ids);
            for (String id : ids) {
                Node node = (Node) workspace.manifest().get(id);
                if (node.config().contractEnforced() && !node.isEphemeral()) {
                    try (NodeSession session = workspace.database().session(id)) {
                        List<Mismatch> mismatches =
                                compare(new Build(node, templates.forNode(node, session), session, invocation));
                        mismatches.forEach(mismatch -> rows.add(after(ContractReader.label(node), mismatch.cells())));
                        checked++;
                        failed += mismatches.isEmpty() ? 0 : 1;
                    }
                }
            }
        }
        RowFormat format = RowFormat.named(invocation.flags().requiredText(OUTPUT));
        if (!rows.isEmpty() || format != RowFormat.TABLE) {
            invocation.events().print(format.render(after("model", Mismatch.HEADINGS), rows));
        }
        String summary = "Contracts checked: " + checked + ". Not met by the warehouse: " + failed + ".";
        if (format == RowFormat.TABLE) {
            invocation.events().print(summary);
        } else {
            invocation.events().info(summary);
        }
        return failed == 0;
    }

    private static List<Mismatch> compare(Build build) {
        Relation relation =
                build.session().relations().get(build.context().self().name()).orElse(null);
        if (relation == null) {
            return List.of(new Mismatch("", "", "", build.context().self().name() + " does not exist"));
        }
        try {
            return compare(build, ContractReader.read(build), relation);
        } catch (VarveException fault) {
            if (!(fault.code() instanceof ContractErrorCode)) {
                throw fault;
            }
            return List.of(new Mismatch("", "", "", fault.diagnostic().message()));
        }
    }

    private static List<Mismatch> compare(Build build, Contract contract, Relation relation) {
        Session session = build.session().raw();
        Shape shape = new Shape(contract, session);
        List<Column> columns = session.catalog().columns(relation.name());
        if (!(build.node() instanceof Model) || relation.kind() != RelationKind.TABLE) {
            return shape.againstQuery(columns);
        }
        List<Mismatch> mismatches = new ArrayList<>(shape.againstTable(columns, false));
        if (!session.dialect().supports(Ability.CONSTRAINTS)) {
            if (mismatches.isEmpty()) {
                new RowCheck(session, relation.name()).requireAll(contract);
            }
            return mismatches;
        }
        for (Rule rule : new StoredRules(contract, session, relation.name()).missing()) {
            mismatches.add(new Mismatch(String.join(", ", rule.columns()), "", "", "the table lacks " + rule));
        }
        return mismatches;
    }

    private static List<String> after(String first, List<String> rest) {
        return Stream.concat(Stream.of(first), rest.stream()).toList();
    }
}
