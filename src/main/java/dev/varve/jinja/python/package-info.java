/** Python's built-in types as templates meet them: their operators, methods, formatting and printed forms. */
@Internal
package dev.varve.jinja.python;

import dev.varve.Internal;
