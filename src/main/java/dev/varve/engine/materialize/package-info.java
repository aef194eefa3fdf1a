/**
 * Turns one compiled node into a relation or a verdict: the built-in materializations, the users' own, and the hooks,
 * grants and comments around them.
 */
package dev.varve.engine.materialize;
