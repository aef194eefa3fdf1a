/**
 * Tries the promise about history from outside: against a model of it, and under kills, cut connections and colliding
 * runs. System properties raise the counts, as docs/history-trials.md describes.
 */
package dev.varve.history.trials;
