package dev.varve.warehouse;

import java.util.List;

/**
 * The indexes or views that keep a table from being altered, as statements for the transaction that alters it.
 *
 * @param removal to run first
 * @param restoration to run afterwards, which makes them as they were
 */
public record Obstacles(List<String> removal, List<String> restoration) {}
