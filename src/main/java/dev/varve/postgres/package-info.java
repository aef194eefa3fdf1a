/** PostgreSQL through pgjdbc, configured by dbt-postgres's profile keys. */
@Internal
package dev.varve.postgres;

import dev.varve.Internal;
