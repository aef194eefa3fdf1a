package dev.varve.identity.state;

/**
 * Finds the links of the ids whose first claims run in circles, as taking all claims one by one in order would.
 *
 * <p>Of a cycle of first claims, the last would close it and so loses. Its child falls back on its next claim, which may
 * close another cycle. Each round breaks every cycle that there is and drops at least one claim, so the rounds end.
 */
final class Cycles {
    private Cycles() {}

    /** A query for the claims that win, among all the claims of some ids. It has the columns of {@code CLAIMS}. */
    static String winners(Scratch scratch, String rows) {
        String open = scratch.bench()
                .stageTable(
                        "open_claims",
                        "select *, row_number() over (order by " + Links.CLAIM_ORDER + ") as place from " + rows
                                + " claim");
        String first = "from %1$s where place in (select min(place) from %1$s group by snowplow_id)".formatted(open);
        String links = "select snowplow_id as id, parent_id as up, place as weight " + first;
        while (true) {
            Ladder ladder = new Ladder(scratch, "tangle", links);
            if (!ladder.hasCycles()) {
                return "select " + StateTable.CLAIMS.columnList() + " " + first;
            }
            String cut =
                    "select * from (%s) link where not exists (select 1 from (%s) last where last.weight = link.weight)"
                            .formatted(links, ladder.heaviestOnCycles());
            // Every other claim of that child on one of its earlier descendants loses in the same round.
            scratch.bench().delete(open, "place", """
                    select claim.place from %s claim join %s chain
                    on chain.id = claim.parent_id and chain.up = claim.snowplow_id and chain.weight < claim.place""".formatted(open, new Ladder(scratch, "cut", cut).ends()));
        }
    }
}
