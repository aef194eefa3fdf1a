/** One run of one command: its flags, environment, log, secrets and cancellation. Nothing here is process-wide. */
package dev.varve.engine.invocation;
