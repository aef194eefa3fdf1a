/** Which nodes a command is about: the selection language of the command line and of selectors.yml, and its meaning. */
@Internal
package dev.varve.project.select;

import dev.varve.Internal;
