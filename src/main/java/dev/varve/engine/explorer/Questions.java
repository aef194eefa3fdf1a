package dev.varve.engine.explorer;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.database.Database;
import dev.varve.engine.history.command.HistoryAnswers;
import dev.varve.engine.identity.IdentityAnswers;
import dev.varve.engine.run.Workspace;
import dev.varve.warehouse.StatementListener;
import dev.varve.warehouse.WarehouseProvider;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What live pages ask of the warehouse. Questions take turns, and each opens the warehouse to read and closes it again,
 * so that builds can go on between them.
 */
final class Questions implements AutoCloseable {
    private static final long MILLIS_BETWEEN_CANCELS = 100;

    /** One question, ready to be put to an open warehouse. */
    interface Question extends Function<Workspace, Map<String, Object>> {}

    private final int maxRows;
    private final long seconds;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private volatile @Nullable Database inUse;

    Questions(int maxRows, long seconds) {
        this.maxRows = maxRows;
        this.seconds = seconds;
    }

    /** Empty for a path that asks nothing. */
    Optional<Question> at(String path, Map<String, List<String>> parameters) {
        Function<Workspace, HistoryAnswers> history =
                workspace -> new HistoryAnswers(workspace, required(parameters, "snapshot"), maxRows);
        Question question = switch (path) {
            case "/api/history/records" -> open -> history.apply(open).records();
            case "/api/history/timeline" -> open -> history.apply(open).timeline(all(parameters, "key"));
            case "/api/history/as-of" -> open -> history.apply(open).asOf(optional(parameters, "time"));
            case "/api/history/growth" -> open -> history.apply(open).growth();
            case "/api/history/findings" -> open -> history.apply(open).findings();
            case "/api/identities/report" -> open -> new IdentityAnswers(open, maxRows).report();
            case "/api/identities/people" ->
                open -> new IdentityAnswers(open, maxRows)
                        .people(
                                required(parameters, "type"),
                                required(parameters, "value"),
                                optional(parameters, "time"));
            default -> null;
        };
        return Optional.ofNullable(question);
    }

    synchronized Map<String, Object> answer(Workspace project, Question question) {
        WarehouseProvider provider = project.project().provider();
        Map<String, Object> settings = project.project().profile().settings();
        // The statements hold the keys and identifiers that were asked for, so no log hears them.
        Database database = new Database(
                provider,
                settings,
                () -> provider.openToRead(settings, project.invocation().workingDirectory()),
                name -> StatementListener.NONE);
        inUse = database;
        AtomicBoolean late = new AtomicBoolean();
        // A cancel that falls just before a statement starts is lost, so it is repeated.
        Future<?> deadline = timer.scheduleWithFixedDelay(
                () -> {
                    late.set(true);
                    database.cancelAll();
                },
                TimeUnit.SECONDS.toMillis(seconds),
                MILLIS_BETWEEN_CANCELS,
                TimeUnit.MILLISECONDS);
        try (Workspace open = new Workspace(project.invocation(), project.project(), project.selection(), database)) {
            return question.apply(open);
        } catch (VarveException failure) {
            throw late.get() ? timedOut().toException(failure) : failure;
        } finally {
            deadline.cancel(false);
        }
    }

    private Diagnostic timedOut() {
        return Diagnostic.of(
                        ExplorerErrorCode.QUERY_TIMED_OUT, "The warehouse did not answer within " + seconds + " s.")
                .withHint("Start the server with a longer --query-timeout, or ask from the command line.");
    }

    private static List<String> all(Map<String, List<String>> parameters, String name) {
        List<String> values = parameters.get(name);
        if (values == null || values.stream().anyMatch(value -> value.contains("\0"))) {
            throw Diagnostic.of(ExplorerErrorCode.REQUEST_REFUSED, "The address has no usable " + name + ".")
                    .toException();
        }
        return values;
    }

    private static String required(Map<String, List<String>> parameters, String name) {
        return all(parameters, name).get(0);
    }

    private static @Nullable String optional(Map<String, List<String>> parameters, String name) {
        return parameters.containsKey(name) ? required(parameters, name) : null;
    }

    @Override
    public void close() {
        timer.shutdownNow();
        Optional.ofNullable(inUse).ifPresent(Database::cancelAll);
    }
}
