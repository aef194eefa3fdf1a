/** The {@code history} commands, which find a snapshot in the project and print what {@code dev.varve.history} gives. */
@Internal
package dev.varve.engine.history.command;

import dev.varve.Internal;
