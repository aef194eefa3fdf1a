/** The {@code git} command, which Varve runs so that the user's own keys, helpers and settings apply. */
@Internal
package dev.varve.project.git;

import dev.varve.Internal;
