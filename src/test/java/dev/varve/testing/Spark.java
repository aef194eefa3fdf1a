package dev.varve.testing;

import java.nio.file.Path;
import java.util.Locale;

/**
 * The server that {@code ./check spark} starts. Only a class whose name begins with {@code Spark} may use it, since
 * plain {@code ./check} leaves those out. A table that names no format gets the one that the test chose.
 */
public enum Spark implements TestWarehouse {
    ICEBERG,
    /** Delta lives in the server's one session catalog, so only one such database can be open at a time. */
    DELTA;

    @Override
    public TestDatabase newDatabase(Path folder) {
        return new SparkTestDatabase(this);
    }

    @Override
    public String type() {
        return "spark";
    }

    /** As the {@code file_format} config spells it. */
    public String format() {
        return name().toLowerCase(Locale.ROOT);
    }
}
