/** Turns the text of a template into a tree. It evaluates nothing. */
@Internal
package dev.varve.jinja.syntax;

import dev.varve.Internal;
