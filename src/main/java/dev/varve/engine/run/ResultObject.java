package dev.varve.engine.run;

import dev.varve.engine.artifact.NodeResult;
import dev.varve.engine.artifact.RunResultsArtifact;
import dev.varve.engine.artifact.Timing;
import dev.varve.engine.context.Dataclass;
import dev.varve.engine.context.Templates;
import dev.varve.engine.event.Times;
import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.engine.materialize.NodeStatus;
import dev.varve.format.Plain;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One of the {@code results} that an on-run-end hook sees. */
final class ResultObject implements HostObject {
    private final NodeResult result;
    private final Templates templates;
    private @Nullable Map<String, Object> fields;

    ResultObject(NodeResult result, Templates templates) {
        this.templates = templates;
        this.result = result;
    }

    @Override
    public String typeName() {
        return "RunResult";
    }

    @Override
    public @Nullable Object attribute(String name) {
        if (fields == null) {
            fields = fields();
        }
        return fields.getOrDefault(name, Undefined.MISSING);
    }

    @Override
    public Set<String> methods() {
        return Set.of("to_dict");
    }

    @Override
    public Object invoke(String method, Arguments arguments) {
        return plain();
    }

    @Override
    public Object plain() {
        Map<String, Object> plain = Plain.map(Values.plain(fields()));
        plain.replaceAll((name, value) -> value instanceof OffsetDateTime time ? Times.utc(time.toInstant()) : value);
        plain.put(
                "timing",
                Values.list(result.timing().stream().map(Timing::toMap).toList()));
        return plain;
    }

    private Map<String, Object> fields() {
        List<Object> timing = new ArrayList<>();
        for (Timing stretch : result.timing()) {
            Map<String, Object> times = stretch.toMap();
            times.put("started_at", naive(stretch.startedAt()));
            times.put("completed_at", naive(stretch.completedAt()));
            timing.add(new Dataclass(times, stretch.toMap(), Map.of()));
        }
        NodeOutcome outcome = result.outcome();
        Map<String, Object> all = Plain.mapOf(
                "status", result.status().text(),
                "timing", timing,
                "thread_id", result.thread(),
                "execution_time", result.seconds(),
                "adapter_response", new LinkedHashMap<>(outcome.adapterResponse()),
                "message", outcome.message(),
                "failures", outcome.failures(),
                "node", templates.dictionary(result.node()),
                "batch_results", RunResultsArtifact.batches(outcome.batches()),
                "skipped", result.status() == NodeStatus.SKIPPED);
        all.putAll(outcome.findings());
        return all;
    }

    private static LocalDateTime naive(Instant moment) {
        return LocalDateTime.ofInstant(moment, ZoneOffset.UTC);
    }
}
