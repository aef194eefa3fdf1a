/** An invocation's use of its warehouse: pooled connections, dbt's transaction rules and the relation cache. */
@Internal
package dev.varve.engine.database;

import dev.varve.Internal;
