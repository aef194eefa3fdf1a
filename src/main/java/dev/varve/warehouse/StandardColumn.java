package dev.varve.warehouse;

import org.jspecify.annotations.Nullable;

/** A column as {@code information_schema.columns} reports it. */
public record StandardColumn(
        String name,
        String dataType,
        @Nullable Long characterLength,
        @Nullable Long numericPrecision,
        @Nullable Long numericScale) {}
