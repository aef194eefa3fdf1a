/** An invocation's use of its warehouse: pooled connections, dbt's transaction rules and the relation cache. */
package dev.varve.engine.database;
