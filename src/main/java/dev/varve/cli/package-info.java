/** The command line: arguments in, exit status out. Each command is declared in a class of its own. */
@Internal
package dev.varve.cli;

import dev.varve.Internal;
