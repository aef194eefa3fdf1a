package dev.varve.engine.event;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;

/** An event that is only a text. */
public record Message(Kind kind, String text) implements Event {
    public enum Kind {
        NOTE("Note", "Z050", Level.INFO, "msg"),
        DEBUG_NOTE("Note", "Z050", Level.DEBUG, "msg"),
        ERROR_NOTE("Note", "Z050", Level.ERROR, "msg"),
        FORMATTING("Formatting", "Z017", Level.INFO, "msg"),
        PRINT("PrintEvent", "Z052", Level.INFO, "msg"),
        JINJA_INFO("JinjaLogInfo", "I062", Level.INFO, "msg"),
        JINJA_DEBUG("JinjaLogDebug", "I063", Level.DEBUG, "msg"),
        STACK_TRACE("MainStackTrace", "Z003", Level.DEBUG, "stack_trace"),
        OPERATION_ERROR("RunningOperationCaughtError", "Q001", Level.ERROR, "exc"),
        DEBUG_COMMAND("DebugCmdOut", "Z047", Level.INFO, "msg");

        private final String eventName;
        private final String code;
        private final Level level;
        private final String field;

        Kind(String eventName, String code, Level level, String field) {
            this.eventName = eventName;
            this.code = code;
            this.level = level;
            this.field = field;
        }
    }

    /** The Java trace of an error, for the log file and for {@code --debug}. */
    public static Message stackTrace(Throwable error) {
        StringWriter trace = new StringWriter();
        error.printStackTrace(new PrintWriter(trace));
        return new Message(Kind.STACK_TRACE, trace.toString().stripTrailing());
    }

    @Override
    public String name() {
        return kind.eventName;
    }

    @Override
    public String code() {
        return kind.code;
    }

    @Override
    public Level level() {
        return kind.level;
    }

    @Override
    public String message(Style style) {
        return text;
    }

    @Override
    public Map<String, ?> data() {
        return Map.of(kind.field, text);
    }

    @Override
    public boolean isOutput() {
        return kind == Kind.PRINT;
    }
}
