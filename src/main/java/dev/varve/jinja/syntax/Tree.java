package dev.varve.jinja.syntax;

import java.util.List;

/** A parsed template, and every call in it in the order of the text. */
public record Tree(Source source, Routine root, List<Expression.Call> calls) {}
