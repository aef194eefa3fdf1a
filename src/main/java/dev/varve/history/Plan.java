package dev.varve.history;

import java.util.List;
import java.util.function.Consumer;

/** What a command would do to a snapshot's table: a value to show, and then perhaps to apply. */
public final class Plan {
    /** @param rows how many rows the step touches */
    public record Step(String description, long rows) {
        @Override
        public String toString() {
            return description + ": " + Words.count(rows, "row");
        }
    }

    private final List<Step> steps;
    private final Runnable work;

    Plan(List<Step> steps, Runnable work) {
        this.steps = List.copyOf(steps);
        this.work = work;
    }

    /** A plan without the steps that touch no row. */
    static Plan ofRows(List<Step> steps, Runnable work) {
        return new Plan(steps.stream().filter(step -> step.rows() > 0).toList(), work);
    }

    /** Empty where there is nothing to do. */
    public List<Step> steps() {
        return steps;
    }

    /** Carries the steps out, in the transaction in which they were planned. */
    public void apply() {
        if (!steps.isEmpty()) {
            work.run();
        }
    }

    /** The same steps, with their work wrapped. */
    Plan around(Consumer<Runnable> wrapper) {
        return new Plan(steps, () -> wrapper.accept(work));
    }
}
