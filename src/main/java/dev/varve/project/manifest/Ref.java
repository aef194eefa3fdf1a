package dev.varve.project.manifest;

import org.jspecify.annotations.Nullable;

/** The arguments of a {@code ref()} call. */
public record Ref(
        String name, @Nullable String packageName, @Nullable Version version) {
    public static Ref to(String name) {
        return new Ref(name, null, null);
    }

    @Override
    public String toString() {
        return "ref(" + (packageName == null ? "" : "'" + packageName + "', ") + "'" + name + "'"
                + (version == null ? "" : ", v=" + version) + ")";
    }
}
