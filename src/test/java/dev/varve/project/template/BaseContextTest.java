package dev.varve.project.template;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.varve.diagnostic.ErrorCode;
import dev.varve.diagnostic.VarveException;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.Rendering;
import dev.varve.jinja.Scope;
import dev.varve.jinja.Template;
import dev.varve.jinja.TemplateErrorCode;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BaseContextTest {
    private final Rendering.Host host =
            new Rendering.Host(Map.of("REGION", "north", "EMPTY", "", "DBT_ENV_SECRET_KEY", "hunter2"));
    private final BaseContext context = new BaseContext(
            host,
            Map.of("schema", "{{ env_var('REGION') }}_raw", "columns", List.of("a"), "loop", "{{ var('loop') }}"));

    private static String render(String template, Scope scope) {
        return Template.parse("a.yml", template).render(scope);
    }

    private ErrorCode refusal(String template) {
        return catchThrowableOfType(VarveException.class, () -> render(template, context))
                .code();
    }

    @Test
    void theInvocationIsVisible() {
        assertThat(render(
                        "{{ run_started_at }} {{ invocation_id }} {{ flags.WHICH }} {{ dbt_version }} [{{ env_var('EMPTY', 'x') }}]",
                        context))
                .isEqualTo("2024-02-29 12:30:45.123456+00:00 the-invocation run 1.11.7 []");
    }

    @Test
    void aVariableIsRenderedAndCannotBeChangedForOthers() {
        assertThat(render("{{ var('schema') }} {% do var('columns').append('b') %}{{ var('columns') }}", context))
                .isEqualTo("north_raw ['a']");
        assertThat(refusal("{{ var('loop') }}")).isEqualTo(TemplateErrorCode.TEMPLATE_LIMIT);
    }

    @Test
    void whatIsNotSetIsAnErrorUnlessANodeIsBeingParsed() {
        assertThat(refusal("{{ var('shema') }}")).isEqualTo(TemplateContextErrorCode.VAR_MISSING);
        assertThat(refusal("{{ env_var('NOWHERE') }}")).isEqualTo(TemplateContextErrorCode.ENV_VAR_MISSING);
        assertThat(new VarFunction(Scope.of(Map.of()), context, false).call(Arguments.of("shema")))
                .isNull();
    }

    @Test
    void aSecretIsRevealedOnlyAfterRenderingAndOnlyWhereItIsAllowed() {
        BaseContext profile = context.allowingSecrets();
        String rendered = render(
                "{% set key = env_var('DBT_ENV_SECRET_KEY') %}{{ log(key, info=true) }}{{ print(key) }}a:{{ key }}",
                profile);

        assertThat(rendered).doesNotContain("hunter2");
        assertThat(profile.revealSecrets(rendered)).isEqualTo("a:hunter2");
        assertThat(host.messages()).containsExactly("info *****", "print *****");
        assertThat(refusal("{{ env_var('DBT_ENV_SECRET_KEY', 'default') }}"))
                .isEqualTo(TemplateContextErrorCode.SECRET_NOT_ALLOWED);
    }

    @Test
    void whatATemplateWritesIntoTheContextHidesTheNamesBeneath() {
        String template =
                "{% do context.update({'dbt_version': 'mine'}) %}{{ context.setdefault('n', 1) }}{{ n }} {{ dbt_version }} {{ builtins.dbt_version }} {{ 'n' in context.keys() }}";

        assertThat(render(template, new TemplateContext(context))).isEqualTo("11 mine 1.11.7 True");
    }
}
