/** Python's built-in types as templates meet them: their operators, methods, formatting and printed forms. */
package dev.varve.jinja.python;
