/** Which nodes a command is about: the selection language of the command line and of selectors.yml, and its meaning. */
package dev.varve.project.select;
