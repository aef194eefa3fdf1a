/** The explorer: the page that {@code docs generate} writes, and the server behind {@code docs serve}. */
package dev.varve.engine.explorer;
