/** PostgreSQL through pgjdbc, configured by dbt-postgres's profile keys. */
package dev.varve.postgres;
