package dev.varve.identity.lookup;

import dev.varve.identity.state.StoredState;
import dev.varve.warehouse.Session;
import java.time.LocalDateTime;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Which identifiers came with which id. A {@link Person} has them only for the cluster as a whole. */
public final class Sightings {
    private final Session session;
    private final StoredState state;

    /** The first time that an id was seen with an identifier. */
    public record Sighting(String id, String type, String value, LocalDateTime at) {}

    Sightings(Session session, StoredState state) {
        this.session = session;
        this.state = state;
    }

    /** The earliest few of each id, oldest first. */
    public List<Sighting> of(Collection<String> ids, @Nullable LocalDateTime asOf, int each) {
        if (ids.isEmpty()) {
            return List.of();
        }
        String select = """
                select snowplow_id, id_type, id_value, first_at from (
                    select snowplow_id, id_type, id_value, first_at,
                        row_number() over (partition by snowplow_id order by first_at, id_type, id_value) as place
                    from %s where snowplow_id in (%s) and %s) ranked
                where place <= %s order by first_at, id_type, id_value""".formatted(
                state.values(),
                ids.stream().map(session.dialect()::literal).collect(Collectors.joining(", ")),
                asOf == null ? "true" : "first_at <= " + session.dialect().literal(asOf),
                each);
        return Cells.read(session, select, row -> new Sighting(row.text(0), row.text(1), row.text(2), row.time(3)));
    }
}
