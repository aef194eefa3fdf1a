/** Runs unit tests: a model's query over given rows, compared with the expected ones. Nothing is written to the warehouse. */
package dev.varve.engine.unittest;
