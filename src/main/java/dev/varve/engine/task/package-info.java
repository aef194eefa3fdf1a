/** The work behind each command. */
package dev.varve.engine.task;
