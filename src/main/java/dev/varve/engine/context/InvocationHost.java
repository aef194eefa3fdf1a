package dev.varve.engine.context;

import dev.varve.engine.invocation.Invocation;
import dev.varve.project.template.TemplateHost;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An invocation as the base context sees it. */
record InvocationHost(Invocation invocation) implements TemplateHost {
    @Override
    public Map<String, String> environment() {
        return invocation.environment();
    }

    @Override
    public Map<String, ? extends @Nullable Object> flags() {
        return invocation.flags().forTemplates();
    }

    @Override
    public String invocationId() {
        return invocation.id();
    }

    @Override
    public Instant startedAt() {
        return invocation.startedAt();
    }

    @Override
    public void log(String message, boolean info) {
        invocation.events().templateLog(message, info);
    }

    @Override
    public void print(String message) {
        invocation.events().templatePrint(message);
    }
}
