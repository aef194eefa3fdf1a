package dev.varve.benchmark;

/** What one run cost. The peak is of resident memory, and 0 for work done in the benchmark's own process. */
record Usage(double seconds, long peakKibibytes) {
    /** Times work in this process, such as the bare SQL. */
    static Usage of(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return new Usage((System.nanoTime() - start) / 1e9, 0);
    }
}
