/** The file in which parsed models wait for the next command. {@code ParseCache} decides which of them still hold. */
package dev.varve.project.cache;
