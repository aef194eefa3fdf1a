/** Reads a seed's CSV file as dbt does, a row at a time, and notices where it looks misread. */
@Internal
package dev.varve.engine.seed.file;

import dev.varve.Internal;
