/** Applies the contracts of a project's nodes while they are built, and the commands that write and check them. */
package dev.varve.engine.contract;
