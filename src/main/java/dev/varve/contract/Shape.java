package dev.varve.contract;

import dev.varve.contract.Contract.DeclaredColumn;
import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.VarveException;
import dev.varve.format.RowFormat;
import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.SqlType;
import dev.varve.warehouse.WarehouseErrorCode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A contract's columns with their types as the warehouse resolves them, to hold real columns against. */
public final class Shape {
    /** One difference. A type is empty on the side that lacks the column. */
    public record Mismatch(String column, String declared, String actual, String reason) {
        public static final List<String> HEADINGS = List.of("column", "declared type", "actual type", "reason");

        public List<String> cells() {
            return List.of(column, declared, actual, reason);
        }
    }

    private final Contract contract;
    private final Dialect dialect;
    private final List<Column> resolved;

    public Shape(Contract contract, Session session) {
        this.contract = contract;
        this.dialect = session.dialect();
        this.resolved = resolve(session);
    }

    /** Compares a query's columns, whose values a table would convert to the declared sizes. */
    public List<Mismatch> againstQuery(List<Column> actual) {
        return compare(actual, dialect::family, contract.subset());
    }

    /** Compares a table's columns, which must have exactly the declared types. */
    public List<Mismatch> againstTable(List<Column> actual, boolean mayHaveMore) {
        // Where constraints are not the database's, a cast forgets the length of text that a table may keep.
        boolean keepsLengths = dialect.supports(Ability.CONSTRAINTS);
        return compare(
                actual,
                type -> type instanceof SqlType.Text && !keepsLengths ? dialect.family(type) : type,
                mayHaveMore || contract.subset());
    }

    /** Fails with a table of the mismatches, if there are any. {@code subject} is what was compared. */
    public void require(List<Mismatch> mismatches, String subject, String hint) {
        if (!mismatches.isEmpty()) {
            String table = RowFormat.TABLE.render(
                    Mismatch.HEADINGS, mismatches.stream().map(Mismatch::cells).toList());
            throw Diagnostic.of(
                            ContractErrorCode.CONTRACT_MISMATCH,
                            "The " + subject + " of " + contract.owner() + " does not match its contract:\n\n" + table
                                    + "\n")
                    .at(contract.position())
                    .withHint(hint)
                    .toException();
        }
    }

    private List<Mismatch> compare(List<Column> actual, UnaryOperator<SqlType> essence, boolean mayHaveMore) {
        List<Mismatch> mismatches = new ArrayList<>();
        Map<String, Column> remaining = new LinkedHashMap<>();
        for (Column column : actual) {
            if (remaining.putIfAbsent(Contract.storedKey(column.name(), dialect), column) != null) {
                mismatches.add(new Mismatch(column.name(), "", column.typeName(), "given twice"));
            }
        }
        for (int i = 0; i < resolved.size(); i++) {
            DeclaredColumn declared = contract.columns().get(i);
            String type = Objects.requireNonNull(declared.type());
            Column found = remaining.remove(declared.key(dialect));
            if (found == null) {
                mismatches.add(new Mismatch(declared.name(), type, "", "declared, but missing"));
            } else if (!essence.apply(found.type())
                    .equals(essence.apply(resolved.get(i).type()))) {
                mismatches.add(new Mismatch(declared.name(), type, found.typeName(), "the types differ"));
            }
        }
        if (!mayHaveMore) {
            remaining
                    .values()
                    .forEach(extra ->
                            mismatches.add(new Mismatch(extra.name(), "", extra.typeName(), "not in the contract")));
        }
        return mismatches;
    }

    private List<Column> resolve(Session session) {
        List<DeclaredColumn> untyped = contract.columns().stream()
                .filter(column -> column.type() == null)
                .toList();
        if (!untyped.isEmpty()) {
            String names = untyped.stream().map(DeclaredColumn::name).collect(Collectors.joining(", "));
            throw Diagnostic.of(
                            ContractErrorCode.CONTRACT_INVALID_TYPE,
                            "The contract of " + contract.owner() + " gives no data_type for: " + names + ".")
                    .at(untyped.get(0).position())
                    .withHint("Every column needs one. `varve contract generate " + contract.owner()
                            + "` prints the real types.")
                    .toException();
        }
        if (contract.columns().isEmpty()) {
            return List.of();
        }
        StringJoiner select = new StringJoiner(", ", "select ", "");
        for (int i = 0; i < contract.columns().size(); i++) {
            select.add("cast(null as " + contract.columns().get(i).type() + ") as c" + i);
        }
        try {
            return session.describe(select.toString());
        } catch (VarveException refusal) {
            throw refusal.code() == WarehouseErrorCode.DATABASE_ERROR ? unknownType(refusal, session) : refusal;
        }
    }

    /** The failure may have spoilt the transaction, which therefore ends before each type is tried alone. */
    private VarveException unknownType(VarveException refusal, Session session) {
        session.rollbackAfter(refusal);
        String cause = refusal.diagnostic().message().lines().findFirst().orElse("");
        DeclaredColumn culprit = contract.columns().stream()
                .filter(column -> isUnknown(column, session))
                .findFirst()
                .orElse(null);
        String subject =
                culprit == null ? "a type" : "the type '" + culprit.type() + "' for its column " + culprit.name() + ",";
        return Diagnostic.of(
                        ContractErrorCode.CONTRACT_INVALID_TYPE,
                        "The contract of " + contract.owner() + " declares " + subject + " which "
                                + dialect.displayName() + " does not know: " + cause)
                .at(culprit == null ? contract.position() : culprit.position())
                .withHint(
                        culprit != null && String.valueOf(culprit.type()).matches(".*\\([^)]*")
                                ? "Inside braces YAML ends a value at a comma, so put the whole type in quotes."
                                : "`varve contract generate " + contract.owner() + "` prints the real types.")
                .toException(refusal);
    }

    private static boolean isUnknown(DeclaredColumn column, Session session) {
        try {
            session.describe("select cast(null as " + column.type() + ") as c");
            return false;
        } catch (VarveException refusal) {
            return true;
        }
    }
}
