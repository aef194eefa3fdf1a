/**
 * Turns one compiled node into a relation or a verdict: the built-in materializations, the users' own, and the hooks,
 * grants and comments around them.
 */
@Internal
package dev.varve.engine.materialize;

import dev.varve.Internal;
