package dev.varve.engine.history.command;

import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.Flag.Kind;
import dev.varve.engine.invocation.Flags;
import dev.varve.history.HistoryErrorCode;

/** The flags and arguments of the {@code history} commands. */
public final class HistoryFlags {
    public static final Flag NAME = Flag.of(Kind.ARGUMENT, "name", "The snapshot.");
    public static final Flag OPTIONAL_NAME =
            Flag.of(Kind.OPTIONAL_ARGUMENT, "name", "The snapshot. Without one, every snapshot of the project.");
    public static final Flag KEY = Flag.of(
            Kind.REPEATED, "key", "A record's key. Repeat it for each part of a list key; \\N stands for null.");
    public static final Flag AS_OF = Flag.of(Kind.TEXT, "as-of", "Show the rows that were true at this time.");
    public static final Flag FROM_TIME = Flag.of(Kind.TEXT, "from", "The earlier time.");
    public static final Flag TO_TIME = Flag.of(Kind.TEXT, "to", "The later time.");
    public static final Flag BEFORE = Flag.of(Kind.TEXT, "before", "Move the versions closed before this time.");
    public static final Flag EXTRACTS =
            Flag.of(Kind.TEXT, "from", "The extracts: a model, a seed, source_name.table or schema.table.");
    public static final Flag AS_OF_COLUMN =
            Flag.of(Kind.TEXT, "as-of-column", "The column that says when each extract was taken.");
    public static final Flag APPLY =
            Flag.of(Kind.SWITCH, "apply", "Carry the plan out. Without it, nothing is written.");
    public static final Flag LIMIT = Flag.of(Kind.NUMBER, "limit", "The most rows to print. The default is all.");
    public static final Flag OUTPUT = Flag.of(Kind.TEXT, "output", "The form of what is printed.")
            .oneOf("table", "json", "csv")
            .orElse("table");

    private HistoryFlags() {}

    static String required(Flags flags, Flag flag) {
        String value = flags.text(flag);
        if (value == null) {
            throw missing(flags, "--" + flag.name());
        }
        return value;
    }

    static RuntimeException missing(Flags flags, String wanted) {
        return HistoryErrorCode.SNAPSHOT_INVALID_ARGUMENT.refusal(
                "'history " + flags.which() + "' needs " + wanted + ".",
                "See 'varve history " + flags.which() + " --help'.");
    }

    static long limit(Flags flags) {
        return flags.number(LIMIT).filter(limit -> limit >= 0).orElse(Long.MAX_VALUE);
    }
}
