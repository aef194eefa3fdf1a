/** The command {@code docs generate}: what the warehouse holds for each node and source, as catalog.json. */
package dev.varve.engine.catalog;
