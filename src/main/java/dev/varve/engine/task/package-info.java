/** The work behind each command. */
@Internal
package dev.varve.engine.task;

import dev.varve.Internal;
