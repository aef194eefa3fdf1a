package dev.varve.identity.resolver;

import static java.util.Objects.requireNonNull;

import dev.varve.identity.resolver.graph.Absorption;
import dev.varve.identity.resolver.graph.Graph;
import dev.varve.identity.resolver.graph.Identity;
import dev.varve.identity.resolver.graph.Link;
import dev.varve.identity.resolver.graph.Restoration;
import dev.varve.identity.resolver.graph.Tie;
import dev.varve.warehouse.RelationName;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves groups between the tables of state and memory. */
record StoredGraph(Scratch scratch, Store store, Graph graph) {
    private static final List<String> IDENTITY_COLUMNS = List.of(
            "number",
            "group_number",
            "last_load",
            "snowplow_id",
            "created_at",
            "active_number",
            "merged_at",
            "trigger_id",
            "erased_by");
    private static final List<String> LINK_COLUMNS = List.of("id_type", "id_value", "last_seen", "number", "tie");

    /** Takes the groups that a table lists out of the state, and into the graph. */
    void take(String groups) {
        String identities = scratch.stage(
                "taken",
                "select * from %s where group_number in (select group_number from %s)",
                store.table(Part.IDENTITIES),
                groups);
        String theirs = " where number in (select number from " + identities + ")";
        Restoration restoration = new Restoration(graph);
        readIdentities(identities, restoration);
        scratch.session()
                .read(
                        "select " + String.join(", ", LINK_COLUMNS) + " from " + store.table(Part.LINKS) + theirs,
                        row -> restoration.link(
                                requireNonNull(row.text(0)),
                                requireNonNull(row.text(1)),
                                (int) row.number(2),
                                row.number(3),
                                Tie.valueOf(requireNonNull(row.text(4)))));
        restoration.finish();
        scratch.execute("delete from %s%s", store.table(Part.LINKS), theirs);
        scratch.execute("delete from %s%s", store.table(Part.IDENTITIES), theirs);
    }

    private void readIdentities(String identities, Restoration restoration) {
        String select = "select %s from %s order by active_number nulls first"
                .formatted(String.join(", ", IDENTITY_COLUMNS), identities);
        scratch.session().read(select, row -> {
            String erasedBy = row.text(8);
            if (erasedBy != null) {
                restoration.erased(row.number(0), row.number(1), row.number(2), erasedBy);
                return;
            }
            Identity identity = restoration.identity(
                    row.number(0),
                    row.number(1),
                    row.number(2),
                    requireNonNull(row.text(3)),
                    Payloads.micros(requireNonNull(row.text(4))));
            String mergedAt = row.text(6);
            if (mergedAt != null) {
                restoration.absorption(
                        row.number(5),
                        new Absorption(identity, Payloads.micros(mergedAt), requireNonNull(row.text(7))));
            }
        });
    }

    void save() {
        scratch.session()
                .load(
                        store.name(Part.IDENTITIES),
                        IDENTITY_COLUMNS,
                        graph.identities().stream().map(StoredGraph::row).iterator());
        scratch.session()
                .load(
                        store.name(Part.LINKS),
                        LINK_COLUMNS,
                        graph.links().map(StoredGraph::row).iterator());
    }

    /** Stages identities as {@code snowplow_id, number, erased_by}. */
    String stageErased(List<Identity> erased) {
        RelationName table = scratch.create("gone", "snowplow_id varchar, number bigint, erased_by varchar");
        scratch.session()
                .load(
                        table,
                        List.of("snowplow_id", "number", "erased_by"),
                        erased.stream()
                                .map(each -> Arrays.asList(each.id(), Long.toString(each.number()), each.erasedBy()))
                                .iterator());
        scratch.analyze(table.identifier());
        return table.identifier();
    }

    private static List<@Nullable String> row(Identity identity) {
        String erasedBy = identity.erasedBy();
        Absorption absorption = erasedBy == null ? identity.absorption() : null;
        return Arrays.asList(
                Long.toString(identity.number()),
                Long.toString(identity.group().number()),
                Long.toString(identity.lastLoad()),
                erasedBy == null ? identity.id() : null,
                erasedBy == null ? Payloads.time(identity.createdAt()) : null,
                absorption == null ? null : Long.toString(identity.active().number()),
                absorption == null ? null : Payloads.time(absorption.mergedAt()),
                absorption == null ? null : absorption.trigger(),
                erasedBy);
    }

    private static List<@Nullable String> row(Link link) {
        return Arrays.asList(
                link.type().name(),
                link.text(),
                Integer.toString(link.lastSeen()),
                Long.toString(link.identity().number()),
                link.tie().name());
    }
}
