package dev.varve.identity.state;

import dev.varve.identity.work.Storage;
import dev.varve.identity.work.Turn;
import dev.varve.identity.work.Workbench;
import dev.varve.warehouse.RelationName;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The ids whose past rows the resolver has changed since the state last read them. */
final class Corrections {
    private final Scratch scratch;
    private final RelationName resolved;
    private final String table;
    private final BooleanSupplier isUnchanged;
    private final boolean areOfAll;
    private final @Nullable String keys;

    Corrections(Scratch scratch, RelationName resolved) {
        RelationName name = resolved.withIdentifier(resolved.identifier() + "__corrections");
        this.scratch = scratch;
        this.resolved = resolved;
        this.table = scratch.dialect().render(name);
        scratch.bench().lock(name);
        Turn resolver =
                Workbench.of(scratch.session(), resolved, Storage.DEFAULT).turn();
        resolver.requireSettled();
        this.isUnchanged = resolver.watch();
        List<@Nullable Object> found =
                scratch.first("select count(*) > 0, count(*) > count(snowplow_id) from " + table);

        this.areOfAll = Boolean.TRUE.equals(found.get(1));
        this.keys = Boolean.TRUE.equals(found.get(0))
                ? scratch.sketch(
                        "corrected",
                        "select distinct %s as id from %s"
                                .formatted(scratch.dialect().expressions().text("snowplow_id"), table))
                : null;
    }

    boolean areOfAll() {
        return areOfAll;
    }

    /** Null where there are none. */
    @Nullable
    String keys() {
        return keys;
    }

    /** It fails where the resolver has run meanwhile, which only a warehouse without locks lets happen. */
    void clear() {
        if (keys != null) {
            scratch.execute("delete from " + table);
        }
        if (!isUnchanged.getAsBoolean()) {
            throw Turn.collision(resolved);
        }
    }
}
