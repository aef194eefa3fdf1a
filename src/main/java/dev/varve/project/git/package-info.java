/** The {@code git} command, which Varve runs so that the user's own keys, helpers and settings apply. */
package dev.varve.project.git;
