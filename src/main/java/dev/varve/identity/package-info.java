/** Identity resolution on the warehouse's own terms: the settings, the state behind the six tables, and the resolver. */
@Internal
package dev.varve.identity;

import dev.varve.Internal;
