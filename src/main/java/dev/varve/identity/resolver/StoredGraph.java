package dev.varve.identity.resolver;

import static java.util.Objects.requireNonNull;

import dev.varve.identity.resolver.graph.Absorption;
import dev.varve.identity.resolver.graph.Graph;
import dev.varve.identity.resolver.graph.Identity;
import dev.varve.identity.resolver.graph.Link;
import dev.varve.identity.resolver.graph.Restoration;
import dev.varve.identity.resolver.graph.Tie;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.RowWriter;
import java.util.List;

/** Moves groups between the tables of state and memory. */
record StoredGraph(Scratch scratch, Store store, Graph graph) {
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
                        "select * from " + store.table(Part.LINKS) + theirs,
                        row -> restoration.link(
                                requireNonNull(row.text(0)),
                                requireNonNull(row.text(1)),
                                (int) row.number(2),
                                row.number(3),
                                Tie.valueOf(requireNonNull(row.text(4)))));
        restoration.finish();
        scratch.delete(store.table(Part.LINKS), "number", identities);
        scratch.delete(store.table(Part.IDENTITIES), "number", identities);
    }

    private void readIdentities(String identities, Restoration restoration) {
        String select = "select * from " + identities + " order by active_number";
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
        scratch.session().write(store.name(Part.IDENTITIES), graph.identities().iterator(), StoredGraph::write);
        scratch.session().write(store.name(Part.LINKS), graph.links().iterator(), StoredGraph::write);
    }

    /** Stages identities as {@code snowplow_id, number, erased_by}. */
    String stageErased(List<Identity> erased) {
        RelationName table = scratch.create("gone", "snowplow_id varchar, number bigint, erased_by varchar");
        scratch.session()
                .write(
                        table,
                        erased.iterator(),
                        (each, row) -> row.text(each.id()).number(each.number()).text(each.erasedBy()));
        return scratch.filled(table);
    }

    private static void write(Identity identity, RowWriter row) {
        String erasedBy = identity.erasedBy();
        Absorption absorption = erasedBy == null ? identity.absorption() : null;
        row.number(identity.number())
                .number(identity.group().number())
                .number(identity.lastLoad())
                .text(erasedBy == null ? identity.id() : null)
                .text(erasedBy == null ? Payloads.time(identity.createdAt()) : null)
                .number(absorption == null ? 0 : identity.active().number())
                .text(absorption == null ? null : Payloads.time(absorption.mergedAt()))
                .text(absorption == null ? null : absorption.trigger())
                .text(erasedBy);
    }

    private static void write(Link link, RowWriter row) {
        row.text(link.type().name())
                .text(link.text())
                .number(link.lastSeen())
                .number(link.identity().number())
                .text(link.tie().name());
    }
}
