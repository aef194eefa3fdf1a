package dev.varve.contract;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.ConstraintKind;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.StoredConstraint;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The foreign keys that other tables hold on a parent, taken off while it is replaced. All in one transaction. */
public final class DetachedKeys {
    private final Session session;
    private final RelationName parent;
    private final List<StoredConstraint> keys = new ArrayList<>();

    public DetachedKeys(Session session, RelationName parent) {
        this.session = session;
        this.parent = parent;
        Dialect dialect = session.dialect();
        String place = place(parent, dialect);
        for (StoredConstraint key : session.constraints().foreignKeys()) {
            if (key.parent() != null
                    && place(key.parent(), dialect).equals(place)
                    && !place(key.table(), dialect).equals(place)) {
                keys.add(key);
            }
        }
        keys.forEach(session.constraints()::dropForeignKey);
    }

    /** Equal for the names of one table. */
    public static String place(RelationName name, Dialect dialect) {
        List<String> parts = new ArrayList<>();
        parts.add(dialect.identifierKey(
                String.valueOf(name.database()), name.quoting().database()));
        parts.add(dialect.identifierKey(
                String.valueOf(name.schema()), name.quoting().schema()));
        parts.add(dialect.identifierKey(name.identifier(), name.quoting().identifier()));
        return String.join("\0", parts);
    }

    /**
     * Puts each key back, now on the new parent. One that no longer holds fails the replacement, unless its table may
     * go without it.
     *
     * @return the keys that were left off
     */
    public List<StoredConstraint> restore(Predicate<RelationName> mayLoseKey) {
        List<StoredConstraint> leftOff = new ArrayList<>();
        for (StoredConstraint key : keys) {
            Optional<String> obstacle = obstacle(key);
            if (obstacle.isEmpty()) {
                session.constraints()
                        .add(key.table(), "constraint " + session.dialect().quote(key.name()) + " " + key.definition());
            } else if (mayLoseKey.test(key.table())) {
                leftOff.add(key);
            } else {
                throw broken(key, obstacle.get());
            }
        }
        return leftOff;
    }

    private Optional<String> obstacle(StoredConstraint key) {
        Set<String> wanted = keysOf(key.parentColumns());
        boolean unique = session.constraints().of(parent).stream()
                .anyMatch(each -> (each.kind() == ConstraintKind.PRIMARY_KEY || each.kind() == ConstraintKind.UNIQUE)
                        && keysOf(each.columns()).equals(wanted));
        if (!unique) {
            return Optional.of("the new table has no primary_key or unique constraint on "
                    + String.join(", ", key.parentColumns()));
        }
        if (!typesOf(parent, key.parentColumns()).equals(typesOf(key.table(), key.columns()))) {
            return Optional.of("the types of the two tables' columns now differ");
        }
        Rule.Parent target = new Rule.Parent(session.dialect().render(parent), quoted(key.parentColumns()));
        long orphans = new RowCheck(session, key.table()).orphans(quoted(key.columns()), target);
        return orphans == 0 ? Optional.empty() : Optional.of(orphans + " of its rows would refer to nothing");
    }

    /** The kinds of type alone, since a key may join an integer to a bigint. */
    private List<Class<?>> typesOf(RelationName table, List<String> columns) {
        List<Class<?>> kinds = new ArrayList<>();
        var stored = session.catalog().columns(table);
        for (String name : columns) {
            stored.stream()
                    .filter(column -> keysOf(List.of(column.name())).equals(keysOf(List.of(name))))
                    .forEach(column -> kinds.add(column.type().getClass()));
        }
        return kinds;
    }

    private Set<String> keysOf(List<String> columns) {
        return Set.copyOf(columns.stream()
                .map(column -> Contract.storedKey(column, session.dialect()))
                .toList());
    }

    private List<String> quoted(List<String> columns) {
        return columns.stream().map(session.dialect()::quote).toList();
    }

    private VarveException broken(StoredConstraint key, String obstacle) {
        return Diagnostic.of(
                        ContractErrorCode.CONTRACT_VIOLATED,
                        "Replacing " + parent + " would break the foreign key that " + key.table() + " has on "
                                + String.join(", ", key.columns()) + ": " + obstacle + ".")
                .withHint(
                        "Nothing was changed. Build both in one run, by putting a + after this model's name in --select.")
                .toException();
    }
}
