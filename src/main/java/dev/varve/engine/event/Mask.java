package dev.varve.engine.event;

import org.jspecify.annotations.Nullable;

/** Hides secrets in what is about to be written. */
public interface Mask {
    String mask(String text);

    /** Masks every text inside a plain value. Do this before writing JSON, whose escapes would hide a secret. */
    @Nullable
    Object maskAll(@Nullable Object value);
}
