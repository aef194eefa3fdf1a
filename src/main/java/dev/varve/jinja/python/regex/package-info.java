/** Python's re module, over java.util.regex. */
@Internal
package dev.varve.jinja.python.regex;

import dev.varve.Internal;
