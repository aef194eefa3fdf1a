package dev.varve.project.parse;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** Applies a function to many items on all processors, with the results and the error of doing so in order. */
final class Parallel {
    /** Below this, starting threads costs more than it saves. */
    private static final int ITEMS_PER_THREAD = 48;

    /** Macros that call themselves need far more than a thread's default. */
    private static final long STACK_BYTES = 64L << 20;

    private Parallel() {}

    static <T, R> List<R> map(List<T> items, Function<T, R> function) {
        int threads = Math.min(Runtime.getRuntime().availableProcessors(), items.size() / ITEMS_PER_THREAD);
        Job<T, R> job = new Job<>(items, function);
        List<Thread> helpers = new ArrayList<>();
        for (int i = 1; i < threads; i++) {
            Thread helper = new Thread(null, job, "parse-" + i, STACK_BYTES);
            helper.setDaemon(true);
            helper.start();
            helpers.add(helper);
        }
        job.run();
        try {
            for (Thread helper : helpers) {
                helper.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Diagnostic.of(StandardErrorCode.CANCELLED, "Parsing was interrupted")
                    .toException(e);
        }
        return job.results();
    }

    static <T, R> List<R> flatMap(List<T> items, Function<T, List<R>> function) {
        List<R> all = new ArrayList<>();
        for (List<R> some : map(items, function)) {
            all.addAll(some);
        }
        return all;
    }

    private static final class Job<T, R> implements Runnable {
        private final List<T> items;
        private final Function<T, R> function;
        private final List<R> results;
        private final AtomicInteger next = new AtomicInteger();
        private final TreeMap<Integer, Throwable> failures = new TreeMap<>();

        Job(List<T> items, Function<T, R> function) {
            this.items = items;
            this.function = function;
            this.results = new ArrayList<>(Collections.nCopies(items.size(), null));
        }

        @Override
        public void run() {
            for (int index = next.getAndIncrement(); index < items.size(); index = next.getAndIncrement()) {
                try {
                    results.set(index, function.apply(items.get(index)));
                } catch (RuntimeException | Error e) {
                    fail(index, e);
                }
            }
        }

        /** Every earlier item has been taken by now, so the earliest failure is still among those recorded. */
        private synchronized void fail(int index, Throwable failure) {
            failures.put(index, failure);
            next.set(items.size());
        }

        synchronized List<R> results() {
            if (failures.isEmpty()) {
                return results;
            }
            Throwable first = failures.firstEntry().getValue();
            if (first instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) first;
        }
    }
}
