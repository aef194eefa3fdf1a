package dev.varve.engine.identity;

import dev.varve.engine.context.relation.RelationObject;
import dev.varve.engine.database.AdapterResponse;
import dev.varve.engine.database.NodeSession;
import dev.varve.engine.materialize.Build;
import dev.varve.engine.materialize.Indexes;
import dev.varve.engine.materialize.Materialization;
import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.engine.materialize.Update;
import dev.varve.identity.Settings;
import dev.varve.identity.resolver.Resolver;
import dev.varve.identity.resolver.ResolverSettings;
import dev.varve.identity.work.Together;
import dev.varve.identity.work.Workbench;
import dev.varve.jinja.Values;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** Runs the resolver on the model's query, which gives all the events. */
final class ResolverMaterialization implements Materialization {
    private static final String SELECT = "select * from ";

    private record CachedTables(NodeSession session) implements Resolver.Tables {
        @Override
        public void replacing(RelationName name) {
            session.relations().noteDropping(name);
        }

        @Override
        public void created(Relation relation) {
            session.relations().noteCreated(relation);
        }
    }

    @Override
    public NodeOutcome run(Build build) {
        Settings settings = IdentityModels.settings(build.context());
        ResolverSettings rules = ResolverSettings.of(build.context().callMacro("var", Settings.RESOLVER_VAR));
        RelationObject table = build.target(RelationKind.TABLE);
        return Update.run(build, table, () -> resolve(build, table, settings, rules));
    }

    private static void resolve(Build build, RelationObject table, Settings settings, ResolverSettings rules) {
        Session session = build.session().raw();
        Resolver resolver = new Resolver(
                Workbench.of(session, table.name(), IdentityModels.storage(build)),
                table.name(),
                new CachedTables(build.session()),
                settings,
                rules);
        Resolver.Input input = new Resolver.Input(
                build.sql(),
                erasures(build, rules.erasures()),
                LocalDateTime.ofInstant(build.invocation().startedAt(), ZoneOffset.UTC)
                        .truncatedTo(ChronoUnit.MICROS),
                build.isFullRefresh(),
                IdentityModels.staging(build));
        // The node has no transaction of its own where the profile turns them off.
        Resolver.Result result = Together.run(session, () -> resolver.run(input));
        if (result.created()) {
            Indexes.create(build, table);
        }
        build.context()
                .storeResult("main", new AdapterResponse("RESOLVED " + result.rows(), "RESOLVED", result.rows()), null);
    }

    /** What comes before the model's own {@code select} defines the list, if that is an ephemeral model. */
    private static @Nullable String erasures(Build build, @Nullable String name) {
        return name == null
                ? null
                : build.sql().substring(0, build.sql().lastIndexOf(SELECT))
                        + SELECT
                        + Values.str(build.context().callMacro("ref", name));
    }
}
