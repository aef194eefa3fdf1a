/** The command {@code source freshness}: how old each source's newest row is, and sources.json. */
package dev.varve.engine.freshness;
