/** Runs {@code deps} for an invocation. */
@Internal
package dev.varve.engine.deps;

import dev.varve.Internal;
