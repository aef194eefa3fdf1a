package dev.varve.warehouse;

/**
 * A column of a relation or a query.
 *
 * @param typeName the whole type as the warehouse writes it, fit for DDL: {@code character varying(20)}
 * @param type its meaning, for comparing
 */
public record Column(String name, String typeName, SqlType type) {}
