package dev.varve.project.config;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.SourcePosition;
import java.util.ArrayList;
import java.util.Comparator;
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

    /**
     * Notes a warning. One that repeats another is dropped.
     *
     * @param event dbt's name for it
     * @param warning with a position
     */
    public synchronized void add(String event, Diagnostic warning) {
        pending.add(new Warning(event, warning));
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
        for (Warning warning : ordered) {
            sink.accept(warning.event(), warning.diagnostic());
        }
    }
}
