package dev.varve.testing;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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

    /** Iceberg, or the formats that {@code -Dformats=iceberg,delta} lists. */
    public static Stream<Spark> chosen() {
        return Stream.of(values())
                .filter(format -> System.getProperty("formats", "iceberg").contains(format.format()));
    }

    /**
     * The patterns of the cases to play on each format. A case takes some seconds, so a test names its usual ones, and
     * {@code -Dcases=REGEX} names others for the {@link #chosen} formats.
     */
    public static Map<Spark, String> cases(Map<Spark, String> usual) {
        String wanted = System.getProperty("cases");
        return new TreeMap<>(
                wanted == null ? usual : chosen().collect(Collectors.toMap(format -> format, format -> wanted)));
    }
}
