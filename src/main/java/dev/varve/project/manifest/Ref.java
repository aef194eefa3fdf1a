package dev.varve.project.manifest;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The arguments of a {@code ref()} call. */
public record Ref(
        String name, @Nullable String packageName, @Nullable Version version) {
    public static Ref to(String name) {
        return new Ref(name, null, null);
    }

    /** From a call's positional arguments: a name, or a package and a name. */
    public static Ref of(List<String> names, @Nullable Version version) {
        return new Ref(names.get(names.size() - 1), names.size() == 2 ? names.get(0) : null, version);
    }

    @Override
    public String toString() {
        return "ref(" + (packageName == null ? "" : "'" + packageName + "', ") + "'" + name + "'"
                + (version == null ? "" : ", v=" + version) + ")";
    }
}
