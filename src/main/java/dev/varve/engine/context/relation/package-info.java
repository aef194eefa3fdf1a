/** Relations and columns as templates see them, with {@code api.Relation} and {@code api.Column}. */
@Internal
package dev.varve.engine.context.relation;

import dev.varve.Internal;
