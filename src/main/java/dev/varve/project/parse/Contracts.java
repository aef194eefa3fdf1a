package dev.varve.project.parse;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.format.Plain;
import dev.varve.jinja.Values;
import dev.varve.project.config.Fields;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.config.Warnings;
import dev.varve.project.manifest.Checksum;
import dev.varve.project.manifest.ColumnInfo;
import dev.varve.project.manifest.Constraint;
import dev.varve.project.manifest.Contract;
import dev.varve.project.manifest.Dependencies;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.NodeConfig;
import dev.varve.project.manifest.NodeCore;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Reads contracts and constraints, and checks what can be checked without a warehouse. */
final class Contracts {
    private static final List<String> KINDS =
            List.of("not_null", "unique", "primary_key", "foreign_key", "check", "custom");

    private Contracts() {}

    /** What the config says, without a checksum. */
    static Contract declared(NodeConfig config) {
        return new Contract(
                config.contractEnforced(),
                !Boolean.FALSE.equals(config.map("contract").get("alias_types")),
                null);
    }

    /** The {@code constraints} of a column or a model. */
    static List<Constraint> constraints(Fields owner) {
        List<Constraint> constraints = new ArrayList<>();
        for (Fields item : owner.mappings("constraints")) {
            Fields fields = new Fields(item.values(), "a constraint of " + owner.subject());
            constraints.add(new Constraint(
                    Constraint.Kind.valueOf(fields.requiredChoice("type", KINDS).toUpperCase(Locale.ROOT)),
                    fields.text("name"),
                    fields.has("expression") ? Values.str(fields.get("expression")) : null,
                    fields.flag("warn_unenforced", true),
                    fields.flag("warn_unsupported", true),
                    fields.text("to"),
                    fields.texts("to_columns"),
                    fields.texts("columns"),
                    null,
                    fields.position()));
        }
        return constraints;
    }

    /** The constraints of every column, then the given ones of the node as a whole. */
    static List<Constraint> all(Map<String, ColumnInfo> columns, List<Constraint> ofNode) {
        List<Constraint> all = new ArrayList<>();
        for (ColumnInfo column : columns.values()) {
            all.addAll(column.constraints());
        }
        all.addAll(ofNode);
        return all;
    }

    /** The relation that a foreign key points to; no dependencies for any other constraint. */
    static Dependencies target(Constraint constraint, Node node, PackageScopes scopes) {
        if (constraint.kind() != Constraint.Kind.FOREIGN_KEY || constraint.to() == null) {
            return Dependencies.NONE;
        }
        return scopes.relation(
                Fields.of(
                        Plain.mapOf("to", constraint.to()),
                        "a foreign key of " + Wording.of(node),
                        constraint.position()),
                "to",
                node.packageName());
    }

    static void check(Model model, Configs.Resolved resolved, Warnings warnings) {
        checkPrimaryKey(model);
        if (!model.contract().enforced()) {
            return;
        }
        SourcePosition position = resolved.position("contract", model.position());
        String subject = Wording.the(model) + " enforces a contract";
        if (model.code().isPython()) {
            throw ProjectErrorCode.INVALID_CONTRACT.error(
                    position,
                    subject + ", which a Python model cannot",
                    "Remove the contract, or write the model in SQL.");
        }
        if (model.columns().isEmpty() && model.properties().patchPath() != null) {
            throw ProjectErrorCode.INVALID_CONTRACT.error(
                    position,
                    subject + " but lists no columns",
                    "List every column with its 'name' and 'data_type' under 'columns'.");
        }
        String materialized = model.config().materialized();
        String onSchemaChange = model.config().string("on_schema_change");
        if (materialized.equals("incremental")
                && !"append_new_columns".equals(onSchemaChange)
                && !"fail".equals(onSchemaChange)) {
            throw ProjectErrorCode.INVALID_CONTRACT.error(
                    resolved.position("on_schema_change", position),
                    subject + " and is incremental, so its on_schema_change cannot be '" + onSchemaChange + "'",
                    "Set on_schema_change to append_new_columns or fail.");
        }
        if (!takesConstraints(model.config())
                && all(model.columns(), model.constraints()).stream().anyMatch(Constraint::warnUnsupported)) {
            warnings.add(
                    "UnsupportedConstraintMaterialization",
                    ProjectErrorCode.INVALID_CONTRACT.at(
                            position,
                            "The constraints of " + Wording.of(model)
                                    + " are not applied, because it is materialized as " + materialized,
                            "Make it a table or incremental, or set 'warn_unsupported: false' on them."));
        }
    }

    private static void checkPrimaryKey(Model model) {
        List<String> keyColumns = keyColumns(model);
        boolean onModel = false;
        for (Constraint constraint : model.constraints()) {
            onModel |= constraint.kind() == Constraint.Kind.PRIMARY_KEY;
        }
        if (keyColumns.size() > 1 || (onModel && !keyColumns.isEmpty())) {
            ColumnInfo last = Objects.requireNonNull(model.columns().get(keyColumns.get(keyColumns.size() - 1)));
            throw ProjectErrorCode.INVALID_CONTRACT.error(
                    last.position(),
                    Wording.the(model) + " has more than one primary key: on " + String.join(" and on ", keyColumns)
                            + (onModel ? " and on the model" : ""),
                    "Declare one primary_key in the model's 'constraints', with all its 'columns'.");
        }
    }

    /** The columns that carry a primary key constraint of their own. */
    static List<String> keyColumns(Model model) {
        List<String> names = new ArrayList<>();
        for (ColumnInfo column : model.columns().values()) {
            for (Constraint constraint : column.constraints()) {
                if (constraint.kind() == Constraint.Kind.PRIMARY_KEY) {
                    names.add(column.name());
                }
            }
        }
        return names;
    }

    private static boolean takesConstraints(NodeConfig config) {
        return config.materialized().equals("table") || config.materialized().equals("incremental");
    }

    /** A model's contract. The hashed text is dbt's, so that dbt can compare its own state with Varve's manifest. */
    static Contract withChecksum(NodeCore core, List<Constraint> constraints) {
        Contract declared = declared(core.config());
        if (!declared.enforced() || core.properties().patchPath() == null) {
            return declared;
        }
        StringBuilder state = new StringBuilder();
        for (ColumnInfo column : new TreeMap<>(core.properties().columns()).values()) {
            state.append('|')
                    .append(column.name())
                    .append(Values.str(column.dataType()))
                    .append(hashedText(column.constraints(), false));
        }
        if (takesConstraints(core.config())) {
            state.append(core.config().materialized()).append(hashedText(constraints, true));
        }
        return new Contract(
                true, declared.aliasTypes(), Checksum.of(state.toString()).checksum());
    }

    private static String hashedText(List<Constraint> constraints, boolean ofModel) {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (Constraint constraint : constraints) {
            String kind = constraint.kind().key();
            text.add((ofModel ? "Model" : "Column") + "LevelConstraint(type=<ConstraintType." + kind + ": '" + kind
                    + "'>"
                    + ", name=" + Values.repr(constraint.name())
                    + ", expression=" + Values.repr(constraint.expression())
                    + ", warn_unenforced=" + Values.repr(constraint.warnUnenforced())
                    + ", warn_unsupported=" + Values.repr(constraint.warnUnsupported())
                    + ", to=" + Values.repr(constraint.to())
                    + ", to_columns=" + Values.repr(constraint.toColumns())
                    + (ofModel ? ", columns=" + Values.repr(constraint.columns()) : "") + ")");
        }
        return text.toString();
    }
}
