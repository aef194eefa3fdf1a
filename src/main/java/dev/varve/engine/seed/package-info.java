/** Loads seeds into tables. */
@Internal
package dev.varve.engine.seed;

import dev.varve.Internal;
