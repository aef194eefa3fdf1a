package dev.varve.warehouse;

/** What a relation is. */
public enum RelationKind {
    TABLE("table"),
    VIEW("view"),
    MATERIALIZED_VIEW("materialized view");

    private final String keyword;

    RelationKind(String keyword) {
        this.keyword = keyword;
    }

    /** As in {@code drop materialized view}. */
    public String keyword() {
        return keyword;
    }

    /** As in a template's {@code relation.type}. */
    public String label() {
        return keyword.replace(' ', '_');
    }
}
