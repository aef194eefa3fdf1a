package dev.varve.engine.unittest;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.context.NodeContext;
import dev.varve.engine.context.Templates;
import dev.varve.engine.context.relation.RelationObject;
import dev.varve.engine.database.NodeSession;
import dev.varve.jinja.StaticCall;
import dev.varve.jinja.Template;
import dev.varve.jinja.Values;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Ref;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.Source;
import dev.varve.project.manifest.SourceRef;
import dev.varve.project.manifest.UnitTest;
import dev.varve.project.manifest.Version;
import dev.varve.warehouse.Column;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the query that stands in for each input of a unit test. */
final class GivenInputs {
    private final Manifest manifest;
    private final Templates templates;
    private final NodeSession session;
    private final UnitTest test;

    GivenInputs(Manifest manifest, Templates templates, NodeSession session, UnitTest test) {
        this.manifest = manifest;
        this.templates = templates;
        this.session = session;
        this.test = test;
    }

    /** The queries by the unique id of what they stand in for. */
    Map<String, String> queries() {
        Map<String, String> queries = new LinkedHashMap<>();
        for (UnitTest.Given given : test.given()) {
            Resource input = resolve(given);
            if (queries.put(input.uniqueId(), query(given, input)) != null) {
                throw invalid(given, "is given twice", "Put all its rows in one place.");
            }
        }
        return queries;
    }

    private String query(UnitTest.Given given, Resource input) {
        NodeContext context = input instanceof Source source
                ? templates.forSource(source, session)
                : templates.forNode((Node) input, session);
        String sql = given.fixture().sql();
        if (sql != null) {
            return context.render(sql);
        }
        List<Column> columns = columns(input, context);
        if (columns.isEmpty()) {
            throw UnitTestErrorCode.UNIT_TEST_INPUT_NOT_BUILT.error(
                    given.fixture(),
                    "The rows for " + given.input() + " take their types from "
                            + context.self().text() + ", which does not exist",
                    input instanceof Model
                            ? "Build it without data by 'varve run --empty -s +" + input.name()
                                    + "', or use 'format: sql'."
                            : "Create it first, or use 'format: sql'.");
        }
        return new FixtureQuery(given.fixture(), given.input(), columns, session.dialect()).select(columns, context);
    }

    private List<Column> columns(Resource input, NodeContext context) {
        if (input instanceof Node node && node.isEphemeral()) {
            return session.raw().describe(context.compile().sql());
        }
        List<Column> own = session.columns(context.self().name());
        return own.isEmpty() && context.get("defer_relation") instanceof RelationObject deferred
                ? session.columns(deferred.name())
                : own;
    }

    private Resource resolve(UnitTest.Given given) {
        if (given.input().strip().equals("this")) {
            return manifest.get(test.modelId());
        }
        SourcePosition position = given.fixture().position();
        List<StaticCall> calls = Template.parse(position.file(), "{{ " + given.input() + " }}", position.line())
                .calls();
        if (calls.size() != 1 || !isReference(calls.get(0))) {
            throw invalid(given, "is not a reference", "Write ref('name'), source('source', 'table') or this.");
        }
        Resource input = lookUp(calls.get(0));
        if (input == null) {
            List<String> read = manifest.get(test.modelId()).dependsOn().nodes().stream()
                    .map(id -> manifest.get(id).name())
                    .toList();
            throw invalid(given, "names nothing in the project", "The model reads: " + String.join(", ", read) + ".");
        }
        return input;
    }

    private static boolean isReference(StaticCall call) {
        List<@Nullable Object> names = call.arguments().positional();
        boolean counted = call.name().equals("source")
                ? names.size() == 2
                : call.name().equals("ref") && (names.size() == 1 || names.size() == 2);
        return counted && names.stream().allMatch(String.class::isInstance);
    }

    private @Nullable Resource lookUp(StaticCall call) {
        List<String> names =
                call.arguments().positional().stream().map(Values::str).toList();
        if (call.name().equals("source")) {
            return manifest.resolve(new SourceRef(names.get(0), names.get(1)), test.packageName());
        }
        Map<String, @Nullable Object> keywords = call.arguments().keywords();
        Object version = keywords.getOrDefault("version", keywords.get("v"));
        Ref ref = Ref.of(names, version == null ? null : new Version(version));
        return manifest.resolve(ref, test.packageName());
    }

    private static VarveException invalid(UnitTest.Given given, String problem, String hint) {
        return UnitTestErrorCode.UNIT_TEST_INVALID_INPUT.error(
                given.fixture(), "The input " + given.input() + " " + problem, hint);
    }
}
