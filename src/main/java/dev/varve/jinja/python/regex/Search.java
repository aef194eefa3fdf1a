package dev.varve.jinja.python.regex;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.VarveException;
import dev.varve.jinja.Limits;
import dev.varve.jinja.Meter;
import dev.varve.jinja.TemplateErrorCode;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs a pattern over a text from an offset, within the limits that hold for any template. */
record Search(Pattern pattern, String text, int start) {
    /** Only the part of a stack that is used takes memory. */
    private static final long DEEP_STACK_BYTES = 512L << 20;

    /**
     * At most {@code limit} matches, or all if it is 0.
     *
     * @param mode {@code match}, {@code fullmatch} or {@code search}
     */
    List<MatchResult> run(String mode, long limit) {
        try {
            return collect(mode, limit, Meter.current());
        } catch (StackOverflowError overflow) {
            // Unlike Python, Java recurses for each repeat of a group, so a pattern like (.|\n)* outgrows an
            // ordinary stack on a model of a few thousand characters.
            return onDeepStack(mode, limit);
        }
    }

    private List<MatchResult> collect(String mode, long limit, Meter meter) {
        Matcher matcher = pattern.matcher(new Metered(text, meter))
                .region(start, text.length())
                .useAnchoringBounds(false)
                .useTransparentBounds(true);
        List<MatchResult> results = new ArrayList<>();
        while ((limit == 0 || results.size() < limit) && advance(matcher, mode)) {
            results.add(matcher.toMatchResult());
            Limits.checkElements(results.size());
        }
        return results;
    }

    private static boolean advance(Matcher matcher, String mode) {
        return switch (mode) {
            case "match" -> matcher.lookingAt();
            case "fullmatch" -> matcher.matches();
            default -> matcher.find();
        };
    }

    private List<MatchResult> onDeepStack(String mode, long limit) {
        Meter meter = Meter.current();
        FutureTask<List<MatchResult>> task = new FutureTask<>(() -> collect(mode, limit, meter));
        new Thread(null, task, "regex", DEEP_STACK_BYTES).start();
        try {
            return task.get();
        } catch (InterruptedException interrupted) {
            task.cancel(true);
            Thread.currentThread().interrupt();
            throw Limits.cancelled();
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof VarveException refusal) {
                throw refusal;
            }
            throw Diagnostic.of(TemplateErrorCode.TEMPLATE_LIMIT, "The text is too long for this regular expression")
                    .withHint("Repeat a character class instead of a group.")
                    .toException(failure);
        }
    }

    /** Ends a match that backtracks without end. */
    private record Metered(String text, Meter meter) implements CharSequence {
        @Override
        public char charAt(int index) {
            meter.spend(1);
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.substring(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
