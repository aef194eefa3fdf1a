/** The parsed project as immutable records, and the rules by which names resolve among them. */
@Internal
package dev.varve.project.manifest;

import dev.varve.Internal;
