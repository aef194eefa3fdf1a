/** Runs selected nodes: in order, on several threads, between the project's hooks, and with a report of each. */
@Internal
package dev.varve.engine.run;

import dev.varve.Internal;
