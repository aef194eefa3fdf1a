/** The command {@code source freshness}: how old each source's newest row is, and sources.json. */
@Internal
package dev.varve.engine.freshness;

import dev.varve.Internal;
