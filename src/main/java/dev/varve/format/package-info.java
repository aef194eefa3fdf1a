/** JSON, YAML and tables of rows, to and from plain values; and helpers for files, hashes and bundled resources. */
@Internal
package dev.varve.format;

import dev.varve.Internal;
