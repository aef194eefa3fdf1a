/** Jinja's built-in filters, tests and global functions. */
package dev.varve.jinja.builtin;
