package dev.varve.warehouse;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What may be known of a target without connecting to it.
 *
 * @param database null on a warehouse whose names need none
 * @param fields the warehouse's part of {@code target} in templates, which holds no password
 * @param secrets the values to mask in every log and artifact
 */
public record TargetDescription(
        @Nullable String database, String schema, Map<String, @Nullable Object> fields, List<String> secrets) {}
