package dev.varve.testing;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.VarveException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Feeds generated text to a parser, which must answer or throw a diagnostic. Input number n depends on n alone, so
 * {@code -DfirstSeed=n} repeats a finding. {@code -DfuzzSeconds=600} runs for ten minutes.
 */
public final class Fuzzer {
    private static final long FIRST_SEED = Long.getLong("firstSeed", 0);
    private static final long BUDGET = SECONDS.toNanos(Long.getLong("fuzzSeconds", 0));

    /** Processor time, so that a busy machine is not taken for a hang. */
    private static final long HANG = SECONDS.toNanos(30);

    private static final Pattern TOKEN = Pattern.compile("\\{[{%#]|[}%#]}|\\w+|(?s:.)");
    private static final List<String> ODDITIES = List.of(
            "\0", "\r", "\t", "\uFEFF", "\u00A0", "\u2028", "\uD83D", "😀", "İ", "ß", "٣", "²", "99999999999999999999");

    private final Function<Random, String> generator;
    private final Consumer<String> parser;
    private final Map<String, String> findings = new LinkedHashMap<>();
    private volatile long seed = FIRST_SEED;
    private long answered;

    private Fuzzer(Function<Random, String> generator, Consumer<String> parser) {
        this.generator = generator;
        this.parser = parser;
    }

    public static void run(int usualCount, Function<Random, String> generator, Consumer<String> parser)
            throws InterruptedException {
        Fuzzer fuzzer = new Fuzzer(generator, parser);
        Thread worker = new Thread(null, () -> fuzzer.feed(usualCount), "fuzzer", 16 << 20);
        worker.setDaemon(true);
        worker.start();
        fuzzer.watch(worker);
        assertThat(fuzzer.findings.values()).isEmpty();
        assertThat(fuzzer.answered).as("inputs that were not refused").isPositive();
    }

    public static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Drops, swaps, repeats and borrows a few of the text's tokens. Long repeats find deep nesting and backtracking. */
    public static String mutate(Random random, String text, List<String> donors) {
        List<String> tokens = tokens(text);
        for (int edits = 1 + random.nextInt(3); edits > 0 && !tokens.isEmpty(); edits--) {
            int start = random.nextInt(tokens.size());
            List<String> run = tokens.subList(start, Math.min(tokens.size(), start + 1 + random.nextInt(4)));
            switch (random.nextInt(7)) {
                case 0 -> run.clear();
                case 1 -> run.add(pick(random, ODDITIES));
                case 2 -> {
                    String repeated = String.join("", run);
                    int times = repeated.length() < 40 && random.nextInt(40) == 0 ? 5000 : 1 + random.nextInt(40);
                    run.add(repeated.repeat(times));
                }
                case 3 -> run.set(0, pick(random, tokens));
                case 4 -> run.add(pick(random, donors));
                default -> run.set(0, pick(random, tokens(pick(random, donors) + " ")));
            }
        }
        return String.join("", tokens);
    }

    private static List<String> tokens(String text) {
        return new ArrayList<>(
                TOKEN.matcher(text).results().map(MatchResult::group).toList());
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Only this thread writes.
    private void feed(int usualCount) {
        long start = System.nanoTime();
        while (BUDGET == 0 ? seed < FIRST_SEED + usualCount : System.nanoTime() - start < BUDGET) {
            try {
                parser.accept(input(seed));
                answered++;
            } catch (VarveException refusal) {
                if (refusal.code() == StandardErrorCode.INTERNAL_ERROR) {
                    note(refusal.toString(), refusal.getStackTrace());
                }
            } catch (RuntimeException | Error crash) {
                note(crash.toString(), crash.getStackTrace());
            }
            Thread.interrupted();
            seed++;
        }
        if (BUDGET > 0) {
            System.out.printf(
                    "%,d inputs, %,d answered, %d findings, %d s of processor time%n",
                    seed - FIRST_SEED,
                    answered,
                    findings.size(),
                    processorTime(Thread.currentThread()) / SECONDS.toNanos(1));
        }
    }

    private void watch(Thread worker) throws InterruptedException {
        long watched = -1;
        long since = 0;
        for (worker.join(500); worker.isAlive(); worker.join(500)) {
            long now = processorTime(worker);
            if (seed != watched) {
                watched = seed;
                since = now;
            } else if (now - since > 2 * HANG) {
                return;
            } else if (now - since > HANG) {
                note("a hang", worker.getStackTrace());
                worker.interrupt();
            }
        }
    }

    /** Keeps the first input for each kind of failure at each place in Varve. */
    private synchronized void note(String failure, StackTraceElement[] stack) {
        String place = List.of(stack).stream()
                .map(StackTraceElement::toString)
                .filter(frame -> frame.contains("dev.varve."))
                .findFirst()
                .orElse("an unknown place");
        findings.computeIfAbsent(failure.split(":", 2)[0] + place, key -> {
            String finding = "seed %d: %.200s at %s%n%.600s".formatted(seed, failure, place, input(seed));
            System.out.println(finding);
            return finding;
        });
    }

    private String input(long number) {
        // Neighbouring seeds would start with much the same numbers.
        return generator.apply(new Random(number * 0x9E3779B97F4A7C15L));
    }

    private static long processorTime(Thread thread) {
        return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
    }
}
