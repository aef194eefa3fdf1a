/** JSON, YAML and tables of rows, to and from plain values. */
@Internal
package dev.varve.format;

import dev.varve.Internal;
