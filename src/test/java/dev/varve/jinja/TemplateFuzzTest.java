package dev.varve.jinja;

import static dev.varve.testing.Fuzzer.pick;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.diagnostic.VarveException;
import dev.varve.testing.Fuzzer;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Whatever a user writes, the outcome is text or a diagnostic with a position. */
class TemplateFuzzTest {
    private static final List<String> VALUES = List.of("""
            none; true; 0; -1; 3; 99999; 2 ** 31; 2 ** 63 - 1; -(2 ** 63); 2 ** 70; 1.5; -0.0; 1e308 * 10; 1e308 * 10 * 0
            ''; 'a b'; '%s{}{0[(\\\\'; '😀'; '%Y-%j %z%'; '{:>{}.3f}'; '%(a)*.*d'; '(?P<a>a*)*\\\\1[^'; '1e5'; 'a: [&b 1, *b]'
            '2024-02-30T25:00+01'; '<a b>\\n'; 'utf-8'; []; [1, 'a']; [[1, 2]]; [{'a': 1}, {}]; (1, 2); {}; {'a': 1}
            set([1]); nothing; x; loop; m; caller; ns; range(3); decimal; 'é'.encode(); cycler(1); zip([1], 'a')
            modules.datetime.date(2020, 1, 31); modules.datetime.timedelta(1); modules.datetime.time(1)
            modules.datetime.datetime; modules.datetime.date; modules.datetime.timedelta.max; modules.datetime.datetime.max
            run_started_at; modules.pytz.timezone('Asia/Tokyo'); modules.pytz; modules.re; modules.itertools
            modules.datetime; modules.re.compile('(a)'); modules.re.match('(a)', 'a')""".split("; |\n"));
    private static final Map<String, Object> VARIABLES = Map.of("decimal", new BigDecimal("2.50"));
    private static final List<String> OPERATORS = List.of("+ - * / // % ** ~ == < >= in and or".split(" "));
    private static final String FILTERS =
            "abs attr batch center default dictsort filesizeformat first float format groupby indent int items join last"
                    + " length list map max pprint random reject replace reverse round selectattr slice sort striptags sum"
                    + " title tojson trim truncate unique urlencode urlize wordwrap xmlattr";
    private static final String METHODS =
            "append astimezone center combine count decode encode endswith expand expandtabs extend find findall"
                    + " FixedOffset format fromisocalendar fromisoformat fromordinal fromtimestamp get group index insert"
                    + " isoformat join localize maketrans match normalize partition pop quantize remove replace rsplit"
                    + " setdefault sort span split strftime strip strptime sub timezone translate union update utcoffset zfill";

    private final List<String> corpus = corpus();
    private final List<String> filters = names(FILTERS, "\\| ?(\\w+)");
    private final List<String> methods = names(METHODS, "\\.([a-z]\\w+)");
    private final List<String> checks = names("defined", " is (\\w+)");
    private final List<String> functions = names("range toyaml fromyaml tojson fromjson", "\\{\\{ (\\w+)\\(");
    private final List<String> keywords = names("default", "[(,] ?(\\w+)=");

    @Test
    void anyTemplateRendersOrIsRefused() throws InterruptedException {
        Fuzzer.run(8000, this::template, template -> {
            try {
                Scope scope = Rendering.scope(VARIABLES);
                switch (Math.floorMod(template.hashCode(), 8)) {
                    case 0 -> Blocks.scan("macros.sql", template, Set.of("macro", "docs"));
                    case 1 -> Template.parse("model.sql", template).calls();
                    case 2 -> Template.parse("model.sql", template).forgiving().render(scope);
                    case 3 -> Template.parse("model.sql", template).renderNative(scope);
                    default -> Rendering.render(template, VARIABLES);
                }
            } catch (VarveException refusal) {
                assertThat(refusal.diagnostic().position())
                        .as(refusal.getMessage())
                        .isNotNull();
                throw refusal;
            }
        });
    }

    private String template(Random random) {
        return switch (random.nextInt(8)) {
            case 0, 1, 2 -> Fuzzer.mutate(random, pick(random, corpus), corpus);
            case 3 -> Fuzzer.mutate(random, statement(random, 2), corpus);
            case 4 ->
                "{% macro m(x=" + expression(random, 0) + ") %}" + statement(random, 1) + "{% endmacro %}"
                        + "{% set ns = namespace(x=[]) %}" + statement(random, 3) + statement(random, 2);
            default -> "{{ " + expression(random, 1 + random.nextInt(2)) + " }}";
        };
    }

    private String statement(Random random, int depth) {
        String value = expression(random, random.nextInt(2));
        String body = depth == 0 ? "" : statement(random, depth - 1);
        return switch (random.nextInt(10)) {
            case 0 -> "{% if " + value + " %}" + body + "{% else %}{% break %}{% endif %}";
            case 1 -> "{% for x in " + value + " %}" + body + "{% endfor %}";
            case 2 -> "{% for x, y in " + value + " if x recursive %}" + body + "{{ loop(y) }}{% endfor %}";
            case 3 -> "{% set " + pick(random, List.of("x", "ns.x", "x, y")) + " = " + value + " %}" + body;
            case 4 -> "{{ " + pick(random, List.of("m", "caller", "return")) + arguments(random, 0) + " }}" + body;
            case 5 -> "{% call(x) m(" + value + ") %}" + body + "{% endcall %}";
            case 6 -> "{% filter " + pick(random, filters) + arguments(random, 0) + " %}" + body + "{% endfilter %}";
            case 7 -> "{% set x %}" + body + "{% endset %}{% do ns.x.append(" + value + ") %}";
            default -> "{{ " + value + " }}" + body;
        };
    }

    private String expression(Random random, int depth) {
        if (depth == 0) {
            return "(" + pick(random, VALUES) + ")";
        }
        String left = expression(random, depth - 1);
        return "("
                + switch (random.nextInt(9)) {
                    case 0 -> left + " " + pick(random, OPERATORS) + " " + expression(random, depth - 1);
                    case 1, 2 -> left + " | " + pick(random, filters) + arguments(random, 0);
                    case 3, 4, 5 -> left + "." + pick(random, methods) + arguments(random, 0);
                    case 6 -> left + " is " + pick(random, checks) + arguments(random, 0);
                    case 7 -> pick(random, functions) + arguments(random, depth - 1);
                    default ->
                        left + "[" + expression(random, 0) + pick(random, List.of("", ":", "::-1", ":2 ** 70")) + "]";
                }
                + ")";
    }

    private String arguments(Random random, int depth) {
        StringJoiner arguments = new StringJoiner(", ", "(", ")");
        for (int count = random.nextInt(4); count > 0; count--) {
            String keyword = count == 1 && random.nextInt(5) == 0 ? pick(random, keywords) + "=" : "";
            arguments.add(keyword + expression(random, depth));
        }
        return arguments.toString();
    }

    /** The given names, and those that the recorded cases use in this position. */
    private List<String> names(String given, String position) {
        Pattern pattern = Pattern.compile(position);
        Stream<String> used =
                corpus.stream().flatMap(text -> pattern.matcher(text).results().map(use -> use.group(1)));
        return Stream.concat(Stream.of(given.split(" ")), used).distinct().toList();
    }

    private static List<String> corpus() {
        List<String> templates = new ArrayList<>();
        for (String file : List.of("cases.jsonl", "corner-cases.jsonl")) {
            try {
                TemplateCase.load(file).forEach(each -> templates.add(each.template()));
            } catch (IOException e) {
                throw new AssertionError(e);
            }
        }
        return templates;
    }
}
