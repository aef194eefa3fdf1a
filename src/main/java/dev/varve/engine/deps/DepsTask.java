package dev.varve.engine.deps;

import static dev.varve.engine.invocation.Flag.Kind.SWITCH;
import static dev.varve.engine.invocation.Flag.Kind.TEXT;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.engine.context.LoadedProject;
import dev.varve.engine.event.Event;
import dev.varve.engine.event.Level;
import dev.varve.engine.event.Style;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.GlobalFlags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.task.Task;
import dev.varve.project.deps.Deps;
import dev.varve.project.deps.DepsHost;
import dev.varve.project.deps.NewPackage;
import dev.varve.project.deps.Progress;
import dev.varve.project.template.BaseContext;
import java.util.Map;

/** {@code deps}: installs the project's packages. It reads no profile. */
public final class DepsTask implements Task {
    public static final Flag UPGRADE = Flag.of(SWITCH, "upgrade", "Choose versions again, whatever is locked.");
    public static final Flag LOCK = Flag.of(SWITCH, "lock", "Write package-lock.yml and install nothing.");
    public static final Flag ADD_PACKAGE = Flag.of(TEXT, "add-package", "First add NAME@VERSION to the packages.");
    public static final Flag SOURCE = Flag.of(TEXT, "source", "Where the added package comes from.")
            .oneOf("hub", "git", "local")
            .orElse("hub");

    @Override
    public boolean run(Invocation invocation) {
        Flags flags = invocation.flags();
        String added = flags.text(ADD_PACKAGE);
        Deps.Options options = new Deps.Options(
                flags.isOn(UPGRADE),
                flags.isOn(LOCK),
                flags.isOn(GlobalFlags.VERSION_CHECK),
                added == null ? null : NewPackage.parse(flags.requiredText(SOURCE), added));
        LoadedProject project = LoadedProject.of(invocation);
        BaseContext context = new BaseContext(project.templateHost(), flags.mapping(GlobalFlags.VARS));
        new Deps(project.loader().settingsWithoutProfile(), options, new Host(invocation, context)).run();
        return true;
    }

    private record Host(Invocation invocation, BaseContext context) implements DepsHost {
        @Override
        public Map<String, String> environment() {
            return invocation.environment();
        }

        @Override
        public String mask(String text) {
            return invocation.secrets().mask(text);
        }

        @Override
        public void report(Progress progress) {
            invocation.events().emit(new Step(progress.name(), progress.code(), progress.text(), progress.data()));
        }

        @Override
        public void warn(String event, Diagnostic warning) {
            invocation.events().warn(event, warning);
        }

        @Override
        public void checkCancelled() {
            invocation.cancellation().check();
        }
    }

    private record Step(String name, String code, String text, Map<String, ?> data) implements Event {
        @Override
        public Level level() {
            return Level.INFO;
        }

        @Override
        public String message(Style style) {
            return text;
        }
    }
}
