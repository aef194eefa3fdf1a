/** The results of queries as templates see them, with the parts of Python's agate library that projects use. */
@Internal
package dev.varve.engine.context.table;

import dev.varve.Internal;
