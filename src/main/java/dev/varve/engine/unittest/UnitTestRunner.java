package dev.varve.engine.unittest;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.context.CompiledSql;
import dev.varve.engine.context.LoadedProject;
import dev.varve.engine.context.NodeContext;
import dev.varve.engine.context.Templates;
import dev.varve.engine.database.AdapterResponse;
import dev.varve.engine.database.Database;
import dev.varve.engine.database.NodeSession;
import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.engine.materialize.NodeStatus;
import dev.varve.project.manifest.Macro;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.UnitTest;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.QueryResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Runs the unit tests of one invocation. Any thread may use it. */
public final class UnitTestRunner {
    /** dbt builds a unit test from these macros. Here that is done in Java, so an override could have no effect. */
    private static final List<String> REPLACED_MACROS = List.of(
            "materialization_unit_default",
            "get_fixture_sql",
            "get_expected_sql",
            "format_row",
            "validate_fixture_rows",
            "get_unit_test_sql");

    private final LoadedProject project;
    private final Templates templates;
    private final Database database;

    public UnitTestRunner(LoadedProject project, Templates templates, Database database) {
        this.project = project;
        this.templates = templates;
        this.database = database;
    }

    /** Passes or fails the test on a session of its own; the message of a failure shows the rows that differ. */
    public NodeOutcome run(UnitTest test, Runnable onCompiled) {
        try (NodeSession session = database.session(test.uniqueId())) {
            Map<String, String> inputs = new GivenInputs(project.manifest(), templates, session, test).queries();
            NodeContext context = templates.forUnitTest(test, session, inputs);
            checkSupported(test, context);
            CompiledSql compiled = context.compile();
            templates.writeCompiled(test, compiled.sql());
            onCompiled.run();
            if (project.manifest().get(test.modelId()) instanceof Node model
                    && model.config().get("sql_header") instanceof String header
                    && !header.isBlank()) {
                session.raw().execute(header);
            }
            return compare(test, compiled.sql(), context, session);
        } catch (VarveException failure) {
            throw failure.diagnostic().orAt(test.position()).toException(failure);
        }
    }

    private void checkSupported(UnitTest test, NodeContext context) {
        if (project.manifest().get(test.modelId()) instanceof Node model
                && model.code().isPython()) {
            throw Diagnostic.of(
                            StandardErrorCode.NOT_SUPPORTED,
                            test.model() + " is a Python model, which cannot have unit tests")
                    .toException();
        }
        List<String> replaced = new ArrayList<>(REPLACED_MACROS);
        replaced.add("materialization_unit_" + project.provider().type());
        for (String name : replaced) {
            Macro override = context.overrideOf(name).orElse(null);
            if (override != null) {
                throw Diagnostic.of(
                                StandardErrorCode.NOT_SUPPORTED,
                                "Varve runs unit tests without the macro " + name
                                        + ", so it cannot honour this override")
                        .at(override.position())
                        .withHint("Remove it, or leave unit tests out with --exclude-resource-type unit_test.")
                        .toException();
            }
        }
    }

    private NodeOutcome compare(UnitTest test, String actualSql, NodeContext context, NodeSession session) {
        List<Column> columns = session.raw().describe(actualSql);
        FixtureQuery fixture = new FixtureQuery(test.expect(), "the model " + test.model(), columns, session.dialect());
        List<Column> compared = test.expect().rows().isEmpty() ? columns : fixture.namedColumns();
        String expectedSql =
                Objects.requireNonNullElseGet(test.expect().sql(), () -> fixture.select(compared, context));

        // One union gives both sides the same types.
        String sql = side("actual", actualSql, compared, session.dialect()) + "\nunion all\n"
                + side("expected", expectedSql, compared, session.dialect());
        templates.writeRun(test, sql);
        QueryResult result = session.query(sql, false);

        RowDifference difference = new RowDifference(
                compared.stream().map(Column::name).toList(), rows("expected", result), rows("actual", result));
        Map<String, Object> response = AdapterResponse.of(result.status()).toMap();
        return difference.isEmpty()
                ? new NodeOutcome(NodeStatus.PASS, null, response, 0L, null)
                : new NodeOutcome(NodeStatus.FAIL, difference.render(), response, 1L, null);
    }

    private static String side(String side, String query, List<Column> columns, Dialect dialect) {
        StringJoiner select = new StringJoiner(", ").add("select '" + side + "' as actual_or_expected");
        columns.forEach(column -> select.add(dialect.quote(column.name())));
        return select + " from (\n" + query + "\n) as " + side + "_rows";
    }

    private static List<List<@Nullable Object>> rows(String side, QueryResult result) {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (List<@Nullable Object> row : result.rows()) {
            if (side.equals(row.get(0))) {
                rows.add(row.subList(1, row.size()));
            }
        }
        return rows;
    }
}
