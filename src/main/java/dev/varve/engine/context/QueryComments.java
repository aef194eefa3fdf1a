package dev.varve.engine.context;

import dev.varve.engine.database.QueryComment;
import dev.varve.engine.invocation.Version;
import dev.varve.format.Json;
import dev.varve.format.Plain;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.Blocks;
import dev.varve.jinja.MacroDefinition;
import dev.varve.jinja.Values;
import dev.varve.project.config.Profile;
import dev.varve.project.manifest.Macro;
import dev.varve.project.manifest.Resource;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Renders the project's {@code query-comment} for each node. */
final class QueryComments {
    private final Profile profile;
    private final boolean append;
    /** Null for the default comment. */
    private final @Nullable MacroDefinition custom;

    QueryComments(SharedContext shared) {
        var setting = shared.project().root().queryComment();
        this.profile = shared.project().profile();
        this.append = Values.isTrue(setting.append());
        this.custom = setting.template() == null ? null : asMacro(setting.template());
    }

    /** The comment is the body of a macro, so that it can use {@code return}. */
    private static MacroDefinition asMacro(String template) {
        String text = "{% macro query_comment_macro(connection_name, node) %}" + template + "{% endmacro %}";
        return MacroDefinition.of(Blocks.scan("query-comment in dbt_project.yml", text, Set.of("macro"))
                .get(0));
    }

    QueryComment of(RunScope scope) {
        Resource node = scope.subject instanceof Macro ? null : scope.subject;
        String connection =
                node != null ? node.uniqueId() : scope.subject != null ? "macro_" + scope.subject.name() : "master";
        if (custom == null) {
            Map<String, Object> fields = Plain.mapOf("app", "dbt", "dbt_version", Version.DBT);
            fields.put("profile_name", profile.name());
            fields.put("target_name", profile.targetName());
            fields.put(node == null ? "connection_name" : "node_id", connection);
            return new QueryComment(Json.text(fields), append);
        }
        Templates templates = scope.templates;
        Object text = custom.bind(templates.rootScope(scope.session).context)
                .call(Arguments.of(connection, node == null ? null : templates.dictionary(node)));
        return new QueryComment(text == null ? "" : Values.str(text), append);
    }
}
