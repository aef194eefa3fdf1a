package dev.varve.engine.task;

import dev.varve.diagnostic.VarveException;
import dev.varve.engine.context.LoadedProject;
import dev.varve.engine.event.Message;
import dev.varve.engine.invocation.Failures;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.format.Plain;
import dev.varve.project.config.Profile;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.TargetDescription;
import dev.varve.warehouse.Warehouse;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks what a command needs before it can start, and goes on past a failure to check the rest. */
public final class DebugTask implements Task {
    public static final Flag CONNECTION =
            Flag.of(Flag.Kind.SWITCH, "connection", "Check only the profile and the connection.");
    public static final Flag CONFIG_DIR =
            Flag.of(Flag.Kind.SWITCH, "config-dir", "Only say in which folder profiles.yml is looked for.");

    @Override
    public boolean run(Invocation invocation) {
        Flags flags = invocation.flags();
        say(invocation, "Using profiles dir at " + flags.profilesDirectory());
        if (flags.isOn(CONFIG_DIR)) {
            return true;
        }
        say(
                invocation,
                "Using dbt_project.yml file at " + flags.projectDirectory().resolve("dbt_project.yml"));
        say(
                invocation,
                "Java " + Runtime.version() + " on " + System.getProperty("os.name") + " "
                        + System.getProperty("os.arch"));
        LoadedProject project = LoadedProject.of(invocation);
        boolean hasProfile =
                check(invocation, "profiles.yml file", "found and valid", () -> describeTarget(invocation, project));
        int failures = hasProfile ? 0 : 1;
        if (!flags.isOn(CONNECTION)) {
            Runnable load = hasProfile ? project::settings : project.loader()::settingsWithoutProfile;
            failures += check(invocation, "dbt_project.yml file", "found and valid", load) ? 0 : 1;
        }
        if (hasProfile) {
            failures +=
                    check(invocation, "Connection test:", "connection ok", () -> connect(invocation, project)) ? 0 : 1;
        }
        say(
                invocation,
                failures == 0 ? "All checks passed!" : failures + (failures == 1 ? " check" : " checks") + " failed.");
        return failures == 0;
    }

    private static void describeTarget(Invocation invocation, LoadedProject project) {
        Profile profile = project.profile();
        TargetDescription target = project.provider().describe(profile.settings());
        invocation.secrets().addPasswords(target.secrets(), target.fields().values());
        Map<String, @Nullable Object> shown = new LinkedHashMap<>(
                Plain.mapOf("type", profile.type(), "database", target.database(), "schema", target.schema()));
        shown.putAll(target.fields());
        say(invocation, "Target '" + profile.targetName() + "' of the profile '" + profile.name() + "':");
        shown.forEach((key, value) -> {
            // Nested settings, such as the databases to attach, may hold credentials of their own.
            if (value instanceof String || value instanceof Number || value instanceof Boolean) {
                say(invocation, "  " + key + ": " + value);
            }
        });
    }

    private static void connect(Invocation invocation, LoadedProject project) {
        try (Warehouse warehouse =
                        project.provider().open(project.profile().settings(), invocation.workingDirectory());
                Session session = warehouse.connect()) {
            session.query("select 1");
        }
    }

    private static boolean check(Invocation invocation, String subject, String success, Runnable attempt) {
        try {
            attempt.run();
            say(invocation, subject + " [OK " + success + "]");
            return true;
        } catch (VarveException e) {
            invocation
                    .events()
                    .error(subject + " [ERROR]\n"
                            + Failures.describe(e, invocation).render());
            return false;
        }
    }

    private static void say(Invocation invocation, String text) {
        invocation.events().emit(new Message(Message.Kind.DEBUG_COMMAND, text));
    }
}
