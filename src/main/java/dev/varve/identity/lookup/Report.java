package dev.varve.identity.lookup;

import java.util.List;

/**
 * The shape of all clusters. The last three lists are the tops of rankings.
 *
 * @param largest the people with the most ids
 * @param richest the people with the most identifiers; the resolver can put any number on one id
 * @param shared the values that were seen with the most ids, and with more than one
 */
public record Report(List<Size> sizes, List<Cluster> largest, List<Cluster> richest, List<SharedValue> shared) {
    /** The people who each have from {@code least} to {@code most} ids, and their ids together. */
    public record Size(long least, long most, long people, long ids) {}

    public record Cluster(String activeId, long ids, long identifiers) {}

    public record SharedValue(String type, String value, long ids, long people) {}

    public long people() {
        return sizes.stream().mapToLong(Size::people).sum();
    }

    public long ids() {
        return sizes.stream().mapToLong(Size::ids).sum();
    }
}
