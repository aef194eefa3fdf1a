/** Runs {@code deps} for an invocation. */
package dev.varve.engine.deps;
