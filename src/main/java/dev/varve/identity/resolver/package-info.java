/**
 * Gives ids to events that carry only identifiers. The rules run in memory, in {@code graph}; this package feeds them
 * from the warehouse, keeps their state there, and decides what a late row or erasure makes them run again.
 */
@Internal
package dev.varve.identity.resolver;

import dev.varve.Internal;
