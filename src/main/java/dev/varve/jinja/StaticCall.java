package dev.varve.jinja;

import org.jspecify.annotations.Nullable;

/**
 * A call that is written in a template as {@code name(…)} or {@code receiver.name(…)}, found without rendering.
 *
 * @param arguments the literal ones; any other stands as {@link Undefined#MISSING}
 */
public record StaticCall(@Nullable String receiver, String name, Arguments arguments, int line) {}
