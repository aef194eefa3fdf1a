package dev.varve.identity.work;

import dev.varve.diagnostic.VarveException;
import dev.varve.identity.IdentityErrorCode;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * The tables of one model on a warehouse without transactions, as one run sees them. A passing table has the run's id in
 * its name, and ids sort by the time at which their runs began.
 */
final class Lake {
    /** The kinds of passing table. */
    enum Passing {
        WORK,
        UNDO
    }

    private final Session session;
    private final RelationName owner;
    private final Storage storage;
    private final String run = "%011x%04x"
            .formatted(System.currentTimeMillis(), ThreadLocalRandom.current().nextInt(1 << 16));
    private @Nullable List<Relation> neighbours;
    private @Nullable TableFormat format;

    Lake(Session session, RelationName owner, Storage storage) {
        this.session = session;
        this.owner = owner;
        this.storage = storage;
    }

    Session session() {
        return session;
    }

    RelationName owner() {
        return owner;
    }

    Storage storage() {
        return storage;
    }

    String render(RelationName table) {
        return session.dialect().render(table);
    }

    /** Lists the schema again at the next question. */
    void forgetListing() {
        neighbours = null;
    }

    Optional<Relation> find(RelationName name) {
        return neighbours().stream()
                .filter(relation -> relation.name().identifier().equalsIgnoreCase(name.identifier()))
                .findFirst();
    }

    RelationName own(Passing kind, String purpose) {
        return owner.withIdentifier(prefix(kind) + run + purpose);
    }

    /** The passing tables of other runs, oldest first. Nothing tells a run that has died from one that is at work. */
    List<RelationName> others(Passing kind) {
        return neighbours().stream()
                .map(relation -> relation.name().identifier().toLowerCase(Locale.ROOT))
                .filter(name -> name.startsWith(prefix(kind)) && !name.startsWith(prefix(kind) + run))
                .sorted()
                .map(owner::withIdentifier)
                .toList();
    }

    long version(RelationName table) {
        return Long.parseLong(session.catalog().version(table).orElseThrow(() -> notBuilt(table)));
    }

    void discard(RelationName table) {
        session.execute(session.dialect().discardStatement(table));
    }

    /** The format of the tables that this run makes. It fails where that would not do. */
    TableFormat format() {
        if (format == null) {
            format = TableFormat.named(Optional.ofNullable(storage.format())
                    .or(() -> session.catalog().fileFormat(owner))
                    .orElseGet(this::defaultFormat));
        }
        return format;
    }

    /** Only a new table shows what its catalog chooses. */
    private String defaultFormat() {
        RelationName probe = own(Passing.WORK, "");
        session.execute("create table " + render(probe) + " (id bigint)");
        String found = session.catalog().fileFormat(probe).orElse("hive");
        session.execute(session.dialect().dropStatement(new Relation(probe, RelationKind.TABLE)));
        return found;
    }

    /** The format that the model's tables have. */
    TableFormat storedFormat() {
        return TableFormat.named(session.catalog().fileFormat(owner).orElseThrow(() -> notBuilt(owner)));
    }

    private static VarveException notBuilt(RelationName table) {
        return IdentityErrorCode.IDENTITY_STATE_MISSING.error(
                "The table " + table + " has not been built.",
                "Select it too, as with --select package:snowplow_identities.");
    }

    private String prefix(Passing kind) {
        return (owner.identifier() + "__varve_" + kind + "_").toLowerCase(Locale.ROOT);
    }

    private List<Relation> neighbours() {
        if (neighbours == null) {
            neighbours = session.catalog().relations(owner.schemaName().stream().toList());
        }
        return neighbours;
    }
}
