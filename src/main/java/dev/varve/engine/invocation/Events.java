package dev.varve.engine.invocation;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.engine.event.Event;
import dev.varve.engine.event.Message;
import dev.varve.engine.event.NodeInfo;
import dev.varve.engine.event.Sink;
import dev.varve.engine.event.Terminal;
import dev.varve.engine.event.Warning;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where an invocation reports: the terminal and the log file, with secrets masked. Any thread may use it. */
public final class Events implements AutoCloseable {
    private final List<Sink> logs;
    private final WarningPolicy policy;
    private final boolean templatesPrint;
    private final ThreadLocal<@Nullable NodeInfo> currentNode;

    @SuppressWarnings("ThreadLocalUsage") // A static one would be shared by the invocations of one JVM.
    private Events(List<Sink> logs, WarningPolicy policy, boolean templatesPrint) {
        this.logs = logs;
        this.policy = policy;
        this.templatesPrint = templatesPrint;
        this.currentNode = new ThreadLocal<>();
    }

    static Events open(
            Flags flags, Terminal terminal, String invocationId, Map<String, String> extra, Secrets secrets) {
        WarningPolicy policy = WarningPolicy.of(flags);
        return new Events(
                new Logs(flags, invocationId, extra, secrets).open(terminal), policy, flags.isOn(GlobalFlags.PRINT));
    }

    /** The same logs, with warnings treated as other flags say. */
    Events under(Flags flags) {
        return new Events(logs, WarningPolicy.of(flags), templatesPrint);
    }

    public void emit(Event event) {
        NodeInfo node = currentNode.get();
        for (Sink log : logs) {
            log.write(event, node);
        }
    }

    /** Says which node this thread's events are about from now on, if any. */
    public void attributeTo(@Nullable NodeInfo node) {
        currentNode.set(node);
    }

    /** A line of progress. */
    public void info(String text) {
        emit(new Message(Message.Kind.NOTE, text));
    }

    /** A line for the log file, and for the terminal under {@code --debug}. */
    public void debug(String text) {
        emit(new Message(Message.Kind.DEBUG_NOTE, text));
    }

    /** A failure that does not end the command. */
    public void error(String text) {
        emit(new Message(Message.Kind.ERROR_NOTE, text));
    }

    public void blankLine() {
        emit(new Message(Message.Kind.FORMATTING, ""));
    }

    /** The command's own output: it has no time in front of it, and {@code --quiet} lets it through. */
    public void print(String text) {
        emit(new Message(Message.Kind.PRINT, text));
    }

    /** A template's {@code print()}. */
    public void templatePrint(String text) {
        if (templatesPrint) {
            print(text);
        }
    }

    /** A template's {@code log()}. */
    public void templateLog(String text, boolean info) {
        emit(new Message(info ? Message.Kind.JINJA_INFO : Message.Kind.JINJA_DEBUG, text));
    }

    /**
     * Warns under the name that dbt gives the event, such as {@code NoNodeForYamlKey}.
     *
     * @throws VarveException if the flags make this warning an error
     */
    public void warn(String name, String text) {
        if (isError(name)) {
            throw Diagnostic.of(InvocationErrorCode.WARNING_AS_ERROR, text)
                    .withHint(escalationHint(name))
                    .toException();
        }
        show(name, text);
    }

    /** Like {@link #warn(String, String)}. As an error the warning keeps its own code and position. */
    public void warn(String name, Diagnostic warning) {
        if (isError(name)) {
            throw (warning.hint() == null ? warning.withHint(escalationHint(name)) : warning).toException();
        }
        show(name, warning.render());
    }

    /** A warning that dbt does not have. Its name is its code's. */
    public void warn(Diagnostic warning) {
        warn(warning.code().name(), warning);
    }

    /** A minor warning, which becomes an error only under {@code require_all_warnings_handled_by_warn_error}. */
    public void warnOnly(String name, String text) {
        if (policy.coversMinor()) {
            warn(name, text);
        } else {
            show(name, text);
        }
    }

    private void show(String name, String text) {
        if (!isSilenced(name)) {
            emit(new Warning(name, text));
        }
    }

    /** Whether the flags make an error of this warning. A test that only warns is {@code LogTestResult}. */
    public boolean isError(String name) {
        return policy.treatment(name) == WarningPolicy.Treatment.ERROR;
    }

    public boolean isSilenced(String name) {
        return policy.treatment(name) == WarningPolicy.Treatment.SILENCE;
    }

    @Override
    public void close() {
        for (Sink log : logs) {
            log.close();
        }
    }

    private static String escalationHint(String name) {
        return "This is the warning " + name + ", which --warn-error or warn_error_options makes an error.";
    }
}
