/** The command {@code docs generate}: what the warehouse holds for each node and source, as catalog.json, and then the site. */
@Internal
package dev.varve.engine.catalog;

import dev.varve.Internal;
