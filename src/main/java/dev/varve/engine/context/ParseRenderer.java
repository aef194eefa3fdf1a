package dev.varve.engine.context;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.engine.context.relation.RelationApi;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.Template;
import dev.varve.jinja.Values;
import dev.varve.project.NodeRenderer;
import dev.varve.project.artifact.ResourceDictionaries;
import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.Macro;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Quoting;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Renders for the project loader, in a new {@link ParseScope} each time. */
record ParseRenderer(SharedContext shared) implements NodeRenderer {
    @Override
    public Capture render(Node node, String template, SourcePosition start) {
        ParseScope scope = new ParseScope(shared, node.packageName(), node);
        if (node instanceof DataTest test) {
            TestArguments.provide(scope, test, Template::forgiving);
        }
        if (Template.hasSyntax(template)) {
            NodeScope.parse(template, start).forgiving().render(scope.context);
        }
        return scope.capture();
    }

    @Override
    public @Nullable Object generateName(Macro macro, @Nullable String customName, Node node) {
        ParseScope scope = new ParseScope(shared, macro.packageName(), node);
        // No later render will make up for a missing var here, so it is an error already.
        scope.context.set("var", scope.var(Map.of(), true));
        scope.context.set("config", new ConfigObject(scope, node.config()));
        return Values.plain(scope.macros
                .bind(macro)
                .call(Arguments.of(customName, ModelDictionary.asObject(node, ResourceDictionaries.of(node)))));
    }

    @Override
    public String relationName(@Nullable String database, String schema, String identifier, Quoting quoting) {
        return new RelationApi(shared.dialect(), quoting)
                .create(database, schema, identifier)
                .render();
    }
}
