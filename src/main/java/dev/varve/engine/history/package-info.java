/** Runs snapshots: reads their settings and templates, and hands the work to {@code dev.varve.history}. */
@Internal
package dev.varve.engine.history;

import dev.varve.Internal;
