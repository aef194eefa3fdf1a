/** The explorer: the page that {@code docs generate} writes, and the server behind {@code docs serve}. */
@Internal
package dev.varve.engine.explorer;

import dev.varve.Internal;
