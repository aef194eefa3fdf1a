/**
 * How a run of the state or of the resolver stages rows, changes tables and counts whole or not at all, on warehouses
 * with transactions and on those without.
 */
@Internal
package dev.varve.identity.work;

import dev.varve.Internal;
