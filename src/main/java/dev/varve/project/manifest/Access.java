package dev.varve.project.manifest;

import java.util.Locale;

/** Who may {@code ref} a model, from the narrowest to the widest. */
public enum Access {
    PRIVATE,
    PROTECTED,
    PUBLIC;

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
