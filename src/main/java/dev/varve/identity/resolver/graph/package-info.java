/** The resolver's rules, on the part of the graph of values and identities that is in memory. It sends no SQL. */
@Internal
package dev.varve.identity.resolver.graph;

import dev.varve.Internal;
