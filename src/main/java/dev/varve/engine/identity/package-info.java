/** Runs the models of the bundled package {@code snowplow_identities}, and the commands that read its tables. */
package dev.varve.engine.identity;
