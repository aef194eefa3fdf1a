package dev.varve.identity.work;

import dev.varve.diagnostic.VarveException;
import dev.varve.identity.IdentityErrorCode;
import dev.varve.warehouse.RelationName;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A turn without transactions or locks. The run writes a {@link Journal} before its first change, and commits by dropping
 * it. A run that finds another's journal takes it over and undoes those changes.
 *
 * <p>Of two runs at once the later goes on. It drops the earlier's staged tables, which stops that one. The earlier may
 * have written once more by then, so it leaves its journal again, for the next run to undo both.
 */
final class JournalledTurn implements Turn {
    private final Lake lake;
    private final LakeBench bench;
    private final RelationName name;
    private List<RelationName> inherited = List.of();
    private @Nullable Journal journal;

    JournalledTurn(Lake lake, LakeBench bench) {
        this.lake = lake;
        this.bench = bench;
        this.name = lake.own(Lake.Passing.UNDO, "");
    }

    @Override
    public <T> T take(RelationName locked, boolean startOver, Function<Start, T> work) {
        lake.others(Lake.Passing.WORK).forEach(lake::discard);
        inherited = lake.others(Lake.Passing.UNDO);
        T result;
        try {
            result = work.apply(startOver ? Start.VOID : mend());
            commit();
        } catch (RuntimeException failure) {
            throw afterFailure(failure);
        }
        bench.dropStaged();
        return result;
    }

    private Start mend() {
        if (inherited.isEmpty()) {
            return Start.SETTLED;
        }
        List<Journal> left =
                inherited.stream().map(other -> Journal.read(lake, other)).toList();
        if (left.contains(Journal.OF_REBUILD) || !bench.holds(lake.owner())) {
            return Start.VOID;
        }
        open(left.get(0));
        left.get(0).undo(lake);
        return Start.UNDONE;
    }

    @Override
    public void beforeChanging(List<RelationName> tables, BooleanSupplier isAsRead) {
        if (journal == null) {
            open(Journal.of(lake, tables));
            if (!isAsRead.getAsBoolean()) {
                throw Turn.collision(lake.owner());
            }
        }
    }

    @Override
    public void beforeRebuilding() {
        open(Journal.OF_REBUILD);
    }

    /** Each of two runs writes its journal before it looks for another, so at least one of them sees both. */
    private void open(Journal opened) {
        boolean isFirst = journal == null && inherited.isEmpty();
        opened.write(lake, name);
        inherited.forEach(lake::discard);
        inherited = List.of();
        lake.forgetListing();
        boolean collides =
                bench.hasLostStaged() || !lake.others(Lake.Passing.UNDO).isEmpty();
        if (collides && isFirst) {
            // This run has changed nothing, and its versions may be from the middle of the other's changes.
            lake.discard(name);
            throw Turn.collision(lake.owner());
        }
        journal = opened;
        if (collides) {
            throw Turn.collision(lake.owner());
        }
    }

    private void commit() {
        if (journal != null) {
            if (isOvertaken()) {
                throw Turn.collision(lake.owner());
            }
            lake.discard(name);
            journal = null;
        }
    }

    private boolean isOvertaken() {
        lake.forgetListing();
        return bench.hasLostStaged() || (journal != null && !bench.holds(name));
    }

    /** Tidies up without letting a second failure hide the first. The next run drops what stays. */
    private RuntimeException afterFailure(RuntimeException failure) {
        RuntimeException reported = failure;
        try {
            if (isOvertaken()) {
                reported = Turn.collision(lake.owner());
                if (journal != null) {
                    journal.write(lake, name);
                }
            }
            bench.dropStaged();
        } catch (VarveException second) {
            reported.addSuppressed(second);
        }
        return reported;
    }

    @Override
    public void requireSettled() {
        if (!lake.others(Lake.Passing.UNDO).isEmpty()) {
            throw IdentityErrorCode.IDENTITY_RUN_UNFINISHED.error(
                    "A run of " + lake.owner() + " is still at work, or was stopped before it finished.",
                    "Wait for it, or finish its work with: varve run --select package:snowplow_identities");
        }
    }

    @Override
    public BooleanSupplier watch() {
        long version = lake.version(lake.owner());
        return () -> {
            lake.forgetListing();
            return lake.others(Lake.Passing.UNDO).isEmpty() && lake.version(lake.owner()) == version;
        };
    }
}
