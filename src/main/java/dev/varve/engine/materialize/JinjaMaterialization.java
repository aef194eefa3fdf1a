package dev.varve.engine.materialize;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.engine.context.relation.RelationObject;
import dev.varve.engine.database.AdapterResponse;
import dev.varve.format.Plain;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.Callable;
import dev.varve.jinja.Values;
import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.Macro;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@code materialization} block. It can call the built-in ones, by the names that dbt gives their macros. */
record JinjaMaterialization(String name, Macro macro, Map<String, Materialization> builtIns)
        implements Materialization {

    @Override
    public NodeOutcome run(Build build) {
        List<String> languages = macro.definition().supportedLanguages();
        if (languages != null && !languages.contains("sql")) {
            throw Diagnostic.of(
                            MaterializeErrorCode.INVALID_MATERIALIZATION,
                            "The materialization '" + name + "' is for " + String.join(" and ", languages)
                                    + ", not SQL.")
                    .at(macro.position())
                    .withHint("Add 'sql' to its supported_languages, or choose another materialization.")
                    .toException();
        }
        build.context().set("_run_built_in", (Callable) arguments -> runBuiltIn(build, arguments));
        Object result = build.context().call(macro, Arguments.of());
        if (build.node() instanceof DataTest) {
            return TestVerdict.of(build);
        }
        // What the block left uncommitted is lost, as in dbt. Noting comes after, since a rollback forgets notes.
        build.session().rollback();
        for (RelationObject relation : relations(result)) {
            if (relation.kind().isPresent()) {
                build.session().relations().noteCreated(relation.relation());
            }
        }
        return name.equals("clone") && !build.hasMain()
                ? NodeOutcome.success(Clone.NOTHING_DONE, Map.of())
                : build.outcome();
    }

    private Object runBuiltIn(Build build, Arguments arguments) {
        String builtIn = Values.str(arguments.positional().get(0));
        NodeOutcome outcome = Objects.requireNonNull(builtIns.get(builtIn)).run(build);
        if (!build.hasMain()) {
            Map<String, Object> response = outcome.adapterResponse();
            build.recordMain(
                    new AdapterResponse(String.valueOf(outcome.message()), (String) response.get("code"), (Long)
                            response.get("rows_affected")));
        }
        boolean made = !(build.node() instanceof DataTest) || TestQuery.storesFailures(build);
        return Plain.mapOf(
                "relations", new ArrayList<>(made ? build.existing().stream().toList() : List.of()));
    }

    private List<RelationObject> relations(@Nullable Object result) {
        if (result instanceof Map<?, ?> map
                && map.get("relations") instanceof List<?> listed
                && listed.stream().allMatch(RelationObject.class::isInstance)) {
            return listed.stream().map(RelationObject.class::cast).toList();
        }
        throw Diagnostic.of(
                        MaterializeErrorCode.INVALID_MATERIALIZATION,
                        "The materialization '" + name + "' did not return the relations that it built.")
                .at(macro.position())
                .withHint("End it with {{ return({'relations': [target_relation]}) }}.")
                .toException();
    }
}
