/** Applies an invocation's flags to a project: which nodes it selects, and {@code ls}, which shows them. */
@Internal
package dev.varve.engine.select;

import dev.varve.Internal;
