/** Runs snapshots: reads their settings and templates, and hands the work to {@code dev.varve.history}. */
package dev.varve.engine.history;
