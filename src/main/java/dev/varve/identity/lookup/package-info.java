/**
 * Answers questions about stored identities with typed values: who holds an identifier, why two ids are one person, and
 * how the clusters are shaped. It writes nothing.
 */
@Internal
package dev.varve.identity.lookup;

import dev.varve.Internal;
