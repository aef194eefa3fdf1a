package dev.varve.testing;

import java.nio.file.Path;

/** Something that tests can have a database on: an {@link Engine}, or {@link Spark} with one table format. */
public interface TestWarehouse {
    /** A new, empty database, which may keep its files in {@code folder}. */
    TestDatabase newDatabase(Path folder);

    /** The profile's {@code type}. */
    String type();
}
