/** The manifest in dbt's JSON shapes: written for other tools, and read back from an earlier run. */
@Internal
package dev.varve.project.artifact;

import dev.varve.Internal;
