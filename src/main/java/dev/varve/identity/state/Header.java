package dev.varve.identity.state;

import dev.varve.identity.IdentityErrorCode;
import dev.varve.identity.Settings;
import dev.varve.warehouse.QueryResult;
import dev.varve.warehouse.RelationName;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The one row of the state's own table.
 *
 * @param mark the greatest {@code load_tstamp} read so far, or null before the first row
 */
record Header(@Nullable LocalDateTime mark) {
    private static final long FORMAT = 1;

    /** The stored header, if there is one. It fails unless this Varve can go on from it with these settings. */
    static Optional<Header> read(Scratch scratch, RelationName state, Settings settings) {
        if (!scratch.bench().holds(state)) {
            return Optional.empty();
        }
        QueryResult stored =
                scratch.session().query("select * from " + scratch.dialect().render(state));
        // A later format may have other columns after the first.
        if (stored.rows().isEmpty() || !(stored.rows().get(0).get(0) instanceof Number format)) {
            return Optional.empty();
        }
        if (format.longValue() > FORMAT) {
            throw IdentityErrorCode.IDENTITY_NEWER_FORMAT.error(
                    state + " has format " + format + ", and this Varve reads only up to " + FORMAT
                            + ". Nothing was changed.",
                    "Use the newer Varve that wrote it.");
        }
        List<@Nullable Object> row = stored.rows().get(0);
        settings.requireUnchanged(String.valueOf(row.get(2)));
        return Optional.of(new Header((LocalDateTime) row.get(1)));
    }

    /** Leaves a table without a row, which stands for no state at all until {@link #write} ends the run. */
    static void reset(Store store, RelationName state) {
        store.recreate(state, List.of("format", "mark_at", "settings"), null, null);
    }

    /** The header after a run that read up to {@code loaded}. A clock that is far ahead must not carry the mark along. */
    Header after(@Nullable LocalDateTime loaded, LocalDateTime runStart) {
        if (loaded == null) {
            return this;
        }
        LocalDateTime greatest = mark != null && mark.isAfter(loaded) ? mark : loaded;
        return new Header(greatest.isAfter(runStart) ? runStart : greatest);
    }

    void write(Scratch scratch, RelationName state, Settings settings) {
        scratch.bench()
                .overwrite(
                        scratch.dialect().render(state),
                        "values (%s, %s, %s)"
                                .formatted(FORMAT, scratch.literal(mark), scratch.literal(settings.fingerprint())));
    }
}
