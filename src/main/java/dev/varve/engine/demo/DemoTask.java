package dev.varve.engine.demo;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.task.Task;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes the demo project and plays its days through the same commands that a user would type. */
public final class DemoTask implements Task {
    public static final Flag FOLDER = Flag.of(Flag.Kind.OPTIONAL_ARGUMENT, "dir", "Where the project goes.")
            .orElse("varve-demo");

    private static final int DAYS = 5;
    private static final int DAY_OF_BAD_LOAD = 4;
    /** These are built once, after the last day, which keeps the demo short. */
    private static final String IDENTITIES = "package:snowplow_identities+";

    private static final Pattern SNAPSHOT_COUNTS = Pattern.compile("\\d+ new, \\d+ changed, \\d+ deleted");

    /** Runs a whole command line, and gives its exit status. */
    @FunctionalInterface
    public interface CommandLine {
        int run(
                List<String> arguments,
                Path directory,
                Map<String, String> environment,
                PrintStream out,
                PrintStream err);
    }

    private final CommandLine commandLine;

    public DemoTask(CommandLine commandLine) {
        this.commandLine = commandLine;
    }

    @Override
    public boolean run(Invocation invocation) {
        Path folder = invocation
                .workingDirectory()
                .resolve(invocation.flags().requiredText(FOLDER))
                .normalize();
        new DemoFolder(folder).write();
        new Tour(invocation, folder).play();
        return true;
    }

    private final class Tour {
        private final Invocation invocation;
        private final Path folder;

        Tour(Invocation invocation, Path folder) {
            this.invocation = invocation;
            this.folder = folder;
        }

        void play() {
            say("A print shop keeps one row for each customer and overwrites it on every change.");
            say("Each night, `varve build` adds the day's changes to the snapshot customer_history.\n");
            for (int day = 1; day <= DAYS; day++) {
                if (day == DAY_OF_BAD_LOAD) {
                    badLoad(day);
                }
                varve(0, "run-operation", "load_day", "--args", "{day: " + day + "}");
                Matcher counts = SNAPSHOT_COUNTS.matcher(varve(0, "build", "--exclude", IDENTITIES));
                say("  Day " + day + ": " + (counts.find() ? counts.group() : "built"));
            }
            say("\nThe versions of customer 1, from `varve history show customer_history --key 1`:\n");
            say(varve(0, "history", "show", "--quiet", "customer_history", "--key", "1"));
            say("\nPurchases by the plan held at the time, from the model purchases_by_plan:\n");
            say(varve(0, "show", "--quiet", "--select", "purchases_by_plan"));
            oneVisitor();
            suggestNextSteps();
        }

        private void oneVisitor() {
            varve(0, "build", "--select", IDENTITIES);
            say("\nA visitor logs in on a laptop, browses on a phone, and on day 5 logs in there too.");
            say("The two ids become one person, from `varve identity show device phone`:\n");
            say(varve(0, "identity", "show", "--quiet", "device", "phone"));
        }

        private void badLoad(int day) {
            varve(0, "run-operation", "load_day", "--args", "{day: " + day + ", twice: true}");
            say("  Day " + day
                    + ": the load runs twice and doubles two customers. Varve refuses it, and history is unharmed:\n");
            say(varve(1, "snapshot", "--quiet")
                    .replaceAll("(?m)^\\d\\d:\\d\\d:\\d\\d  ", "")
                    .indent(6));
        }

        private void suggestNextSteps() {
            String program = invocation.flags().program();
            String varve = quoted(
                    program.contains("/")
                            ? invocation
                                    .workingDirectory()
                                    .resolve(program)
                                    .normalize()
                                    .toString()
                            : program);
            say("\nThe project is in " + folder + ". To try next:\n");
            say("  cd " + quoted(folder.toString()));
            say("  " + varve + " run-operation load_day --args '{day: " + (DAYS + 1) + "}'");
            say("  " + varve + " snapshot --dry-run");
            say("  " + varve + " build");
            say("  " + varve + " history diff customer_history --from 2025-03-02 --to 2025-03-07");
            say("  " + varve + " identity report");
            say("  " + varve + " --help");
            say("\nTo see the lineage, a customer's timeline, the contracts and the identities in a browser:\n");
            say("  " + varve + " docs generate");
            say("  " + varve + " docs serve");
        }

        private String varve(int expectedStatus, String... arguments) {
            invocation.cancellation().check();
            // The user's own settings could point the demo at a real warehouse.
            Map<String, String> environment = new HashMap<>(invocation.environment());
            environment.keySet().removeIf(name -> name.startsWith("DBT_"));
            ByteArrayOutputStream output = new ByteArrayOutputStream();
            PrintStream stream = new PrintStream(output, true, StandardCharsets.UTF_8);
            int status = commandLine.run(List.of(arguments), folder, environment, stream, stream);
            String text = output.toString(StandardCharsets.UTF_8).strip();
            if (status != expectedStatus) {
                throw Diagnostic.of(
                                StandardErrorCode.INTERNAL_ERROR,
                                "`varve " + String.join(" ", arguments) + "` ended with status " + status + ":\n"
                                        + text)
                        .toException();
            }
            return text;
        }

        private void say(String text) {
            invocation.events().print(text);
        }
    }

    private static String quoted(String word) {
        return word.matches("[\\w./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
