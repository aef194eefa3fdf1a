package dev.varve.engine.context;

import dev.varve.engine.context.relation.RelationApi;
import dev.varve.engine.context.relation.RelationObject;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Ref;
import dev.varve.project.manifest.Source;
import dev.varve.project.manifest.SourceRef;
import java.util.LinkedHashMap;
import java.util.Map;

/** References in a unit test, each of which is to a CTE with the test's own rows. */
final class FixtureReferences implements References {
    private final RelationApi relations;
    private final Map<String, String> queries;
    private final Map<String, String> ctes = new LinkedHashMap<>();

    /** {@code queries} holds the query for each input, by the unique id of what it stands in for. */
    FixtureReferences(RelationApi relations, Map<String, String> queries) {
        this.relations = relations;
        this.queries = queries;
    }

    @Override
    public RelationObject relationOf(Node node, Ref call) {
        return fixture(node.uniqueId(), node.alias(), call.toString());
    }

    @Override
    public RelationObject relationOf(Source source, SourceRef call) {
        return fixture(source.uniqueId(), source.sourceName() + "__" + source.name(), call.toString());
    }

    private RelationObject fixture(String id, String alias, String call) {
        String query = queries.get(id);
        if (query == null) {
            throw ContextErrorCode.INPUT_NOT_GIVEN.error(
                    "The model reads " + call + ", for which the unit test gives no rows",
                    "Add it under 'given', with 'rows: []' if its rows do not matter.");
        }
        RelationObject cte = relations.cte(alias);
        ctes.put(id, CommonTableExpressions.define(cte.render(), query));
        return cte;
    }

    @Override
    public Map<String, String> ctes() {
        return new LinkedHashMap<>(ctes);
    }
}
