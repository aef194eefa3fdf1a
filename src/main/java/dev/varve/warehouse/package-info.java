/**
 * What Varve asks of a database: sessions, relations, parsed column types, quoting and declared abilities. Callers
 * ask what a warehouse can do, never which one it is.
 */
@Internal
package dev.varve.warehouse;

import dev.varve.Internal;
