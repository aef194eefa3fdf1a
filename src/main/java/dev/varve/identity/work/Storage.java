package dev.varve.identity.work;

import org.jspecify.annotations.Nullable;

/**
 * What a model's configs ask of its tables, on a warehouse where tables differ in format.
 *
 * @param format null for the one that the model's table has, or else the catalog's default
 * @param locationRoot the folder under which each lasting table has its own
 * @param properties a clause for every lasting table
 * @param partitioning a clause for the model's own table
 */
public record Storage(@Nullable String format, @Nullable String locationRoot, String properties, String partitioning) {
    public static final Storage DEFAULT = new Storage(null, null, "", "");
}
