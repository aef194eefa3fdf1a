/** The results of a run, and run_results.json. */
@Internal
package dev.varve.engine.artifact;

import dev.varve.Internal;
