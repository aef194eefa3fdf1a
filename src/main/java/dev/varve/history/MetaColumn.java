package dev.varve.history;

/** The columns that a snapshot table has besides its source's, in the order in which dbt creates them. */
public enum MetaColumn {
    ID("dbt_scd_id", "varve__id"),
    UPDATED_AT("dbt_updated_at", "varve__seen"),
    VALID_FROM("dbt_valid_from", "varve__start"),
    VALID_TO("dbt_valid_to", "varve__end"),
    IS_DELETED("dbt_is_deleted", "varve__flag");

    private final String defaultName;
    private final String alias;

    MetaColumn(String defaultName, String alias) {
        this.defaultName = defaultName;
        this.alias = alias;
    }

    public String defaultName() {
        return defaultName;
    }

    /** Its name in this package's queries and in the bookkeeping, whatever the table calls it. */
    String alias() {
        return alias;
    }
}
