/** Turns the text of a template into a tree. It evaluates nothing. */
package dev.varve.jinja.syntax;
