package dev.varve.engine.context.table;

import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * Where a table goes when a template prints or saves it.
 *
 * @param directory where relative paths start
 */
public record TableOutput(Consumer<String> printer, Path directory) {}
