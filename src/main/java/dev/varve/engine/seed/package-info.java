/** Loads seeds into tables. */
package dev.varve.engine.seed;
