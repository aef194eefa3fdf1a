package dev.varve.engine.invocation;

import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.engine.event.JsonLines;
import dev.varve.engine.event.Level;
import dev.varve.engine.event.LineFormat;
import dev.varve.engine.event.LiveLog;
import dev.varve.engine.event.Log;
import dev.varve.engine.event.LogFile;
import dev.varve.engine.event.Observer;
import dev.varve.engine.event.Sink;
import dev.varve.engine.event.Style;
import dev.varve.engine.event.Terminal;
import dev.varve.engine.event.TextLines;
import dev.varve.engine.event.Warning;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Sets up the terminal's log and the file's as the flags ask. */
record Logs(Flags flags, String invocationId, Map<String, String> extra, Secrets secrets) {

    List<Sink> open(Terminal streams) {
        List<Sink> logs = new ArrayList<>();
        Sink terminal = terminal(streams);
        logs.add(terminal);
        Observer observer = streams.observer();
        if (observer != null) {
            logs.add((event, node) -> observer.see(event, secrets));
        }
        String folder = flags.text(GlobalFlags.LOG_PATH);
        Level level = level(GlobalFlags.LOG_LEVEL_FILE);
        if (folder != null && level != Level.NONE) {
            Path file = Path.of(folder, "dbt.log");
            try {
                OutputStream stream = LogFile.open(
                        file, flags.number(GlobalFlags.LOG_FILE_MAX_BYTES).orElse(0L));
                LineFormat format = format(GlobalFlags.LOG_FORMAT_FILE, true, GlobalFlags.USE_COLORS_FILE);
                logs.add(Log.toFile(stream, level, format));
            } catch (IOException e) {
                // A project on a read-only disk can still be listed or run.
                terminal.write(
                        new Warning(
                                StandardErrorCode.FILE_ACCESS.name(),
                                "Going on without a log file: cannot write " + file),
                        null);
            }
        }
        return logs;
    }

    private Sink terminal(Terminal streams) {
        Level level = level(GlobalFlags.LOG_LEVEL);
        if (level != Level.NONE && flags.isOn(GlobalFlags.QUIET)) {
            level = Level.ERROR;
        }
        LineFormat format = format(GlobalFlags.LOG_FORMAT, false, GlobalFlags.USE_COLORS);
        Log log = Log.toTerminal(streams, level, format);
        String activity = streams.activity();
        return activity != null && format instanceof TextLines && level.compareTo(Level.INFO) <= 0
                ? LiveLog.start(log, streams.output(), activity, secrets)
                : log;
    }

    private Level level(Flag flag) {
        Level level = Level.valueOf(flags.requiredText(flag).toUpperCase(Locale.ROOT));
        return level != Level.NONE && flags.isOn(GlobalFlags.DEBUG) ? Level.DEBUG : level;
    }

    private LineFormat format(Flag flag, boolean detailedByDefault, Flag colors) {
        Style style = new Style(
                flags.isOn(colors),
                flags.number(GlobalFlags.PRINTER_WIDTH).orElseThrow().intValue());
        return switch (flags.requiredText(flag)) {
            case "json" -> new JsonLines(style, invocationId, extra, secrets);
            case "debug" -> new TextLines(style, true, secrets);
            case "text" -> new TextLines(style, false, secrets);
            default -> new TextLines(style, detailedByDefault, secrets);
        };
    }
}
