/**
 * What a project promises its readers at one point in time, read from the shape of dbt's manifest, and how two such
 * releases differ. Needs no database.
 */
@Internal
package dev.varve.contract.release;

import dev.varve.Internal;
