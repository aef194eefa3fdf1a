/** The one way in which every part of Varve says that something is wrong. Depends on nothing. */
@Internal
package dev.varve.diagnostic;

import dev.varve.Internal;
