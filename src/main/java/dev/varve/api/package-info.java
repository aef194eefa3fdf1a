/**
 * Varve for Java programs. Start with {@link dev.varve.api.Varve}.
 *
 * <p>This package is the whole public API, and later releases only add to it. Every other package is internal.
 */
package dev.varve.api;
