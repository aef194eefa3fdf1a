/** Runs unit tests: a model's query over given rows, compared with the expected ones. It only reads the warehouse. */
@Internal
package dev.varve.engine.unittest;

import dev.varve.Internal;
