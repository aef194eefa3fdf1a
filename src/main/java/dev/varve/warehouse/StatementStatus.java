package dev.varve.warehouse;

import org.jspecify.annotations.Nullable;

/**
 * What the database said of a statement.
 *
 * @param tag its own summary, such as {@code INSERT 0 5}, where it gives one
 * @param rowCount the rows written or returned, or -1 where that is unknown
 */
public record StatementStatus(@Nullable String tag, long rowCount) {}
