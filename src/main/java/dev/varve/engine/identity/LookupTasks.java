package dev.varve.engine.identity;

import dev.varve.engine.context.Templates;
import dev.varve.engine.database.NodeSession;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.run.Workspace;
import dev.varve.format.RowFormat;
import dev.varve.identity.Settings;
import dev.varve.identity.lookup.Lookup;
import dev.varve.identity.lookup.LookupErrorCode;
import dev.varve.project.manifest.Model;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.StatementListener;
import java.time.LocalDateTime;
import java.util.List;
import java.util.function.Function;

/** The tasks of {@code identity show}, {@code why} and {@code report}. The first two fail where they find nothing. */
public final class LookupTasks {
    private static final long ROWS_IN_A_TABLE = 50;

    private LookupTasks() {}

    public static boolean show(Invocation invocation) {
        Flags flags = invocation.flags();
        String time = flags.text(LookupFlags.AS_OF);
        return answer(invocation, rowLimit(flags), lookup -> {
            LocalDateTime asOf = time == null ? null : lookup.time(time);
            return Answers.show(
                    lookup.people(flags.requiredText(LookupFlags.TYPE), flags.requiredText(LookupFlags.VALUE), asOf),
                    asOf,
                    format(flags));
        });
    }

    public static boolean why(Invocation invocation) {
        Flags flags = invocation.flags();
        return answer(
                invocation,
                rowLimit(flags),
                lookup -> Answers.why(
                        lookup.between(flags.requiredText(LookupFlags.FIRST), flags.requiredText(LookupFlags.SECOND))));
    }

    public static boolean report(Invocation invocation) {
        long top = limit(invocation.flags(), LookupFlags.TOP, Long.MAX_VALUE);
        return answer(invocation, Long.MAX_VALUE, lookup -> Answers.report(lookup.report(top), lookup.isHashed()));
    }

    private static boolean answer(Invocation invocation, long limit, Function<Lookup, Answer> question) {
        Answer answer;
        try (Workspace workspace = Workspace.open(invocation)) {
            answer = ask(workspace, question);
        }
        answer.print(invocation.events(), format(invocation.flags()), limit);
        return answer.found();
    }

    static <T> T ask(Workspace workspace, Function<Lookup, T> question) {
        Model state = stateModel(workspace);
        workspace.database().open();
        try (NodeSession session = workspace.database().session(state.uniqueId())) {
            return question.apply(open(workspace.templates(List.of()), state, session));
        }
    }

    private static Model stateModel(Workspace workspace) {
        if (workspace.manifest().find(IdentityModels.STATE_ID) instanceof Model state) {
            return state;
        }
        throw workspace.project().project().packages().containsKey(IdentityModels.PACKAGE)
                ? LookupErrorCode.IDENTITY_PACKAGE_MISSING.error(
                        "The project has no enabled model " + IdentityModels.STATE + ", which lookups read.",
                        "Use the package varve/snowplow_identities, and leave its models enabled.")
                : LookupErrorCode.IDENTITY_PACKAGE_MISSING.error(
                        "This project has no identity tables.",
                        "Add `- package: varve/snowplow_identities` to packages.yml, and run: varve build");
    }

    private static Lookup open(Templates templates, Model state, NodeSession session) {
        Settings settings = IdentityModels.settings(templates.forNode(state, session));
        RelationName name = templates.relationOf(state, session).name();
        Session connection = session.raw();
        // The statements hold the values that were asked for, and --debug would print them.
        connection.observe(StatementListener.NONE);
        return new Lookup(connection, name, settings);
    }

    private static RowFormat format(Flags flags) {
        return RowFormat.named(flags.requiredText(LookupFlags.OUTPUT));
    }

    private static long rowLimit(Flags flags) {
        return limit(flags, LookupFlags.LIMIT, format(flags) == RowFormat.TABLE ? ROWS_IN_A_TABLE : Long.MAX_VALUE);
    }

    private static long limit(Flags flags, Flag flag, long fallback) {
        long limit = flags.number(flag).orElse(fallback);
        return limit < 0 ? Long.MAX_VALUE : limit;
    }
}
