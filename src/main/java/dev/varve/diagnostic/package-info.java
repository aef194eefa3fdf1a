/** The one way in which every part of Varve says that something is wrong. Depends on nothing. */
package dev.varve.diagnostic;
