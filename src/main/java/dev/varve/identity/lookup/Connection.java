package dev.varve.identity.lookup;

import java.util.List;

/** What lies between two ids or identifiers. */
public sealed interface Connection {
    /**
     * They are one person's.
     *
     * @param from the id at which the chain starts, which is or holds the first
     * @param chain the fewest merges that lead from there to the second; none where that id holds both
     */
    record Joined(String activeId, String from, List<Merge> chain) implements Connection {
        /** The id at which the chain ends. */
        public String to() {
            String id = from;
            for (Merge merge : chain) {
                id = merge.otherThan(id);
            }
            return id;
        }
    }

    /** They are not. Each list has the active ids of the people who hold that one, and is empty where it is unknown. */
    record Apart(List<String> first, List<String> second) implements Connection {}
}
