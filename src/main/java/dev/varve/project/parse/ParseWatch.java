package dev.varve.project.parse;

import dev.varve.project.cache.CacheFile;
import dev.varve.project.config.Warnings;
import dev.varve.project.template.TemplateHost;
import java.time.Instant;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The invocation as templates see it during a parse. It notes what each file takes from there, and what it gives. */
final class ParseWatch implements TemplateHost {
    /** What is known of one file. Several threads may add to it, and it is read when they have finished. */
    static final class Notes {
        final List<String> variables = new ArrayList<>();
        final List<Warnings.Warning> warnings = new ArrayList<>();
        volatile boolean repeatable = true;

        private synchronized void read(String variable) {
            if (!variables.contains(variable)) {
                variables.add(variable);
            }
        }

        private synchronized void warned(Warnings.Warning warning) {
            if (CacheFile.canHold(warning.diagnostic())) {
                warnings.add(warning);
            } else {
                repeatable = false;
            }
        }
    }

    private final TemplateHost host;
    private final Map<ProjectFile, Notes> notes = new ConcurrentHashMap<>();
    private final Map<String, String> environment = new Environment();

    @SuppressWarnings("ThreadLocalUsage") // A static one would be shared by the invocations of one JVM.
    private final ThreadLocal<@Nullable Notes> current = new ThreadLocal<>();

    ParseWatch(TemplateHost host, Warnings warnings) {
        this.host = host;
        warnings.observe(this::warned);
    }

    /** Does some of the work of parsing a file, on this thread. */
    <T> T on(ProjectFile file, Supplier<T> work) {
        current.set(notesOf(file));
        try {
            return work.get();
        } finally {
            current.set(null);
        }
    }

    Notes notesOf(ProjectFile file) {
        return notes.computeIfAbsent(file, unseen -> new Notes());
    }

    private void warned(Warnings.Warning warning) {
        Notes file = current.get();
        if (file != null) {
            file.warned(warning);
        }
    }

    @Override
    public void noteUnrepeatable() {
        Notes file = current.get();
        if (file != null) {
            file.repeatable = false;
        }
    }

    private TemplateHost unrepeatably() {
        noteUnrepeatable();
        return host;
    }

    @Override
    public Map<String, String> environment() {
        return environment;
    }

    @Override
    public Map<String, ? extends @Nullable Object> flags() {
        return unrepeatably().flags();
    }

    @Override
    public String invocationId() {
        return unrepeatably().invocationId();
    }

    @Override
    public Instant startedAt() {
        return unrepeatably().startedAt();
    }

    @Override
    public void log(String message, boolean info) {
        unrepeatably().log(message, info);
    }

    @Override
    public void print(String message) {
        unrepeatably().print(message);
    }

    private final class Environment extends AbstractMap<String, String> {
        @Override
        public @Nullable String get(Object name) {
            Notes file = current.get();
            if (file != null) {
                file.read(name.toString());
            }
            return host.environment().get(name);
        }

        @Override
        public Set<Entry<String, String>> entrySet() {
            return unrepeatably().environment().entrySet();
        }
    }
}
