/** What depends on what, and the order in which a selection of nodes may run. */
@Internal
package dev.varve.project.graph;

import dev.varve.Internal;
