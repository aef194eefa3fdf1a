/** DuckDB, in process, configured by dbt-duckdb's profile keys. */
package dev.varve.duckdb;
