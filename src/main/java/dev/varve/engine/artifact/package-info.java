/** The results of a run, and run_results.json. */
package dev.varve.engine.artifact;
