package dev.varve.engine.materialize;

import dev.varve.engine.context.table.TableObject;
import dev.varve.jinja.Values;
import dev.varve.project.manifest.NodeConfig;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Judges a data test by the one row that its main statement fetched. */
final class TestVerdict {
    private static final List<String> COLUMNS = List.of("failures", "should_warn", "should_error");

    private TestVerdict() {}

    static NodeOutcome of(Build build) {
        Map<String, Object> response = build.outcome().adapterResponse();
        Map<String, @Nullable Object> row = row(build.main().table());
        long failures = count(row.get("failures"));
        NodeConfig config = build.node().config();
        NodeStatus status;
        String threshold;
        if (holds(row.get("should_error")) && "error".equalsIgnoreCase(config.string("severity"))) {
            status = NodeStatus.FAIL;
            threshold = config.string("error_if");
        } else if (holds(row.get("should_warn"))) {
            status = build.invocation().events().isError("LogTestResult") ? NodeStatus.FAIL : NodeStatus.WARN;
            threshold = config.string("warn_if");
        } else {
            return new NodeOutcome(NodeStatus.PASS, null, response, 0L, null);
        }
        // Tools that read run_results.json take the count from this wording.
        String message = "Got " + failures + (failures == 1 ? " result" : " results") + ", configured to "
                + status.text() + " if " + threshold;
        return new NodeOutcome(status, message, response, failures, null);
    }

    private static Map<String, @Nullable Object> row(TableObject table) {
        if (table.rows().size() != 1) {
            throw MaterializeErrorCode.INVALID_TEST_RESULT.error(
                    "The test's count did not come as exactly one row.",
                    "fail_calc must be an aggregate, such as count(*) or sum(n_records).");
        }
        Map<String, @Nullable Object> row = new HashMap<>();
        List<@Nullable Object> values = Values.list(table.rows().get(0));
        for (int i = 0; i < values.size(); i++) {
            row.put(table.columnNames().get(i).toLowerCase(Locale.ROOT), values.get(i));
        }
        if (!row.keySet().containsAll(COLUMNS)) {
            throw MaterializeErrorCode.INVALID_TEST_RESULT.error(
                    "The test's count came with the columns " + table.columnNames() + ".",
                    "get_test_sql must select " + String.join(", ", COLUMNS) + ".");
        }
        return row;
    }

    private static long count(@Nullable Object value) {
        if (value instanceof Number number && number.doubleValue() == Math.rint(number.doubleValue())) {
            return number.longValue();
        }
        throw MaterializeErrorCode.INVALID_TEST_RESULT.error(
                "fail_calc gave " + Values.repr(value) + " where a whole number is needed.",
                value == null
                        ? "A sum over no rows is null: write coalesce(sum(...), 0)."
                        : "Round it, or count rows.");
    }

    /** A warehouse without a boolean type answers with a number or a word. */
    private static boolean holds(@Nullable Object value) {
        if (!(value instanceof String word)) {
            return Values.isTrue(value);
        }
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "true", "t", "yes", "y", "on", "1" -> true;
            case "false", "f", "no", "n", "off", "0" -> false;
            default ->
                throw MaterializeErrorCode.INVALID_TEST_RESULT.error(
                        "The test's threshold gave " + Values.repr(word) + ", which is neither true nor false.",
                        "get_test_sql must select should_warn and should_error as booleans.");
        };
    }
}
