/** The file in which parsed models wait for the next command. {@code ParseCache} decides which of them still hold. */
@Internal
package dev.varve.project.cache;

import dev.varve.Internal;
