/** Relations and columns as templates see them, with {@code api.Relation} and {@code api.Column}. */
package dev.varve.engine.context.relation;
