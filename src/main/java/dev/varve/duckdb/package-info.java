/** DuckDB, in process, configured by dbt-duckdb's profile keys. */
@Internal
package dev.varve.duckdb;

import dev.varve.Internal;
