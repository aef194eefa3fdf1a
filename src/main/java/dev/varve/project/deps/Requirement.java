package dev.varve.project.deps;

import dev.varve.diagnostic.SourcePosition;
import org.jspecify.annotations.Nullable;

/** One entry of a list of packages. */
sealed interface Requirement {
    SourcePosition position();

    /** Equal for all entries that ask for the same package. */
    String key();

    /** What messages call the package. */
    String label();

    /**
     * Where something is fetched from.
     *
     * @param rendered may hold secrets
     * @param written with its Jinja, and so fit for messages and for the lock file
     */
    record Address(String rendered, String written) {
        @Override
        public String toString() {
            return written;
        }
    }

    record Hub(String label, VersionRange versions, boolean prereleases, SourcePosition position)
            implements Requirement {
        @Override
        public String key() {
            return "hub " + label;
        }
    }

    record Git(
            Address address,
            @Nullable String revision,
            @Nullable String subdirectory,
            boolean warnUnpinned,
            SourcePosition position)
            implements Requirement {
        @Override
        public String key() {
            return "git " + address.rendered().replaceFirst("\\.git$", "") + " " + subdirectory;
        }

        @Override
        public String label() {
            return subdirectory == null ? address.written() : address.written() + "/" + subdirectory;
        }
    }

    /** Its label is the {@code name} under which it is installed. */
    record Tarball(Address address, String label, SourcePosition position) implements Requirement {
        @Override
        public String key() {
            return "tarball " + label;
        }
    }

    /** Its label is the path, which as in dbt starts at the root project even in a package's list. */
    record Local(String label, SourcePosition position) implements Requirement {
        @Override
        public String key() {
            return "local " + label;
        }
    }
}
