package dev.varve.project.config;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.SourcePosition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Collects warnings from several threads, and hands them on in the order of their files and lines. */
public final class Warnings {
    /** @param once whether only the project's first of this event is shown */
    public record Warning(String event, Diagnostic diagnostic, boolean once) {
        SourcePosition position() {
            return Objects.requireNonNull(diagnostic.position());
        }
    }

    private final Set<Warning> pending = new LinkedHashSet<>();
    private final Set<String> shownOnce = new HashSet<>();
    private Consumer<Warning> observer = warning -> {};

    /** Tells of each warning from now on, on the thread that adds it. */
    public synchronized void observe(Consumer<Warning> observer) {
        this.observer = observer;
    }

    /**
     * Notes a warning. One that repeats another is dropped.
     *
     * @param event dbt's name for it
     * @param warning with a position
     */
    public synchronized void add(String event, Diagnostic warning) {
        add(new Warning(event, warning, false));
    }

    public synchronized void add(Warning warning) {
        pending.add(warning);
        if (warning.once()) {
            shownOnce.add(warning.event());
        }
        observer.accept(warning);
    }

    /** Notes a warning of which only the first in the project is worth showing. */
    public synchronized void addOnce(String event, Diagnostic warning) {
        add(new Warning(event, warning, true));
    }

    public synchronized void drainTo(BiConsumer<String, Diagnostic> sink) {
        if (pending.isEmpty()) {
            return;
        }
        List<Warning> ordered = new ArrayList<>(pending);
        pending.clear();
        ordered.sort(
                Comparator.comparing((Warning warning) -> warning.position().file())
                        .thenComparingInt(warning -> warning.position().line())
                        .thenComparing(warning -> warning.diagnostic().message()));
        Set<String> shown = new HashSet<>();
        for (Warning warning : ordered) {
            if (shown.add(warning.event()) || !shownOnce.contains(warning.event())) {
                sink.accept(warning.event(), warning.diagnostic());
            }
        }
    }
}
