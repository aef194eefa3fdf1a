/** Holds a query or a table to the shape and the constraints that a contract declares. Knows nothing of projects. */
@Internal
package dev.varve.contract;

import dev.varve.Internal;
