/**
 * What templates see: macros, {@code ref}, {@code config}, {@code adapter} and the rest of dbt's context, while a
 * project is parsed and while it runs. It also compiles nodes to SQL.
 */
@Internal
package dev.varve.engine.context;

import dev.varve.Internal;
