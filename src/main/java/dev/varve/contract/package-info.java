/** Holds a query or a table to the shape and the constraints that a contract declares. Knows nothing of projects. */
package dev.varve.contract;
