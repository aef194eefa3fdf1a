package dev.varve.jinja.syntax;

import java.util.List;

/** What {@code set}, {@code for} and {@code with} assign to. */
public sealed interface Target {
    record Variable(String name) implements Target {}

    record Unpacking(List<Target> parts) implements Target {}

    record NamespaceMember(String namespace, String member) implements Target {}
}
