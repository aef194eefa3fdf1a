/** Python's datetime and pytz modules, over plain java.time values. */
@Internal
package dev.varve.jinja.python.time;

import dev.varve.Internal;
