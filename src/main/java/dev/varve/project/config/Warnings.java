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

/** Collects warnings from several threads, and hands them on in the order of their files and lines. */
public final class Warnings {
    private record Warning(String event, Diagnostic diagnostic) {
        SourcePosition position() {
            return Objects.requireNonNull(diagnostic.position());
        }
    }

    private final Set<Warning> pending = new LinkedHashSet<>();
    private final Set<String> shownOnce = new HashSet<>();

    /**
     * Notes a warning. One that repeats another is dropped.
     *
     * @param event dbt's name for it
     * @param warning with a position
     */
    public synchronized void add(String event, Diagnostic warning) {
        pending.add(new Warning(event, warning));
    }

    /** Notes a warning of which only the first in the project is worth showing. */
    public synchronized void addOnce(String event, Diagnostic warning) {
        shownOnce.add(event);
        add(event, warning);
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
