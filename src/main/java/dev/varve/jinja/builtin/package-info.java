/** Jinja's built-in filters, tests and global functions. */
@Internal
package dev.varve.jinja.builtin;

import dev.varve.Internal;
