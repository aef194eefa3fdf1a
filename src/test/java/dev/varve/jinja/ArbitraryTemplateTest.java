package dev.varve.jinja;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.diagnostic.VarveException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Whatever a user writes, the outcome is text or a diagnostic, never another exception. */
class ArbitraryTemplateTest {
    private static final List<String> VALUES = List.of(
            "none",
            "true",
            "0",
            "-1",
            "3",
            "2 ** 63 - 1",
            "-(2 ** 63)",
            "2 ** 70",
            "1.5",
            "1e308 * 10",
            "''",
            "'a b'",
            "'%s{}{0[(\\\\'",
            "'😀'",
            "[]",
            "[1, 'a']",
            "[[1, 2]]",
            "(1, 2)",
            "{}",
            "{'a': 1}",
            "set([1])",
            "nothing",
            "range(3)",
            "decimal",
            "'é'.encode()",
            "modules.datetime.date(2020, 1, 31)",
            "modules.datetime.timedelta(1)",
            "modules.datetime.time(1)",
            "modules.datetime.datetime",
            "modules.datetime.timedelta.max",
            "run_started_at",
            "modules.pytz.timezone('Asia/Tokyo')",
            "modules.pytz",
            "modules.re",
            "modules.re.compile('(a)')",
            "modules.re.match('(a)', 'a')");

    private static final List<String> OPERATIONS = List.of("+ - * / // % ** ~ == < >= in".split(" "));

    private static final List<String> FILTERS =
            List.of(("abs attr batch center default dictsort filesizeformat first float format groupby indent int"
                            + " items join last length list map max pprint random reject replace reverse round selectattr"
                            + " slice sort striptags sum title tojson trim truncate unique urlencode urlize wordwrap xmlattr")
                    .split(" "));

    private static final List<String> METHODS =
            List.of(("append astimezone center combine count decode encode endswith expand expandtabs extend find"
                            + " findall FixedOffset format fromisocalendar fromisoformat fromordinal fromtimestamp get group"
                            + " index insert isoformat join localize maketrans match normalize partition pop quantize remove"
                            + " replace rsplit setdefault sort span split strftime strip strptime sub timezone translate"
                            + " union update utcoffset zfill")
                    .split(" "));

    @Provide
    Arbitrary<String> expressions() {
        Arbitrary<String> value = Arbitraries.of(VALUES).map(text -> "(" + text + ")");
        Arbitrary<String> arguments = value.list().ofMaxSize(3).map(values -> "(" + String.join(", ", values) + ")");
        Arbitrary<String> suffix = Arbitraries.oneOf(
                Arbitraries.of(OPERATIONS).flatMap(operator -> value.map(right -> " " + operator + " " + right)),
                Arbitraries.of(FILTERS).flatMap(filter -> arguments.map(given -> " | " + filter + given)),
                Arbitraries.of(METHODS).flatMap(method -> arguments.map(given -> "." + method + given)),
                value.list().ofMinSize(1).ofMaxSize(3).map(bounds -> "[" + String.join(":", bounds) + "]"));
        return value.flatMap(left -> suffix.map(rest -> "{{ " + left + rest + " }}"));
    }

    @Provide
    Arbitrary<String> fragments() {
        return Arbitraries.of(
                        "{{", "}}", "{%", "%}", "{#", "#}", "-", "+", " ", "\n", "'", "\\", "(", ")", "[", "]", "{",
                        "}", ",", ".", ":", "|", "=", "*", "0", "1e", "0x", "_", "x", " if ", " else ", "endif",
                        " for ", " in ", "endfor", "set ", "raw", "endraw", " is ", "call ", "macro ")
                .list()
                .ofMaxSize(12)
                .map(parts -> String.join("", parts));
    }

    @Property(seed = "1", tries = 5000)
    void anyOperationOnAnyValues(@ForAll("expressions") String template) {
        rendersOrIsRefused(template);
    }

    @Property(seed = "2", tries = 3000)
    void anyText(@ForAll("fragments") String template) {
        rendersOrIsRefused(template);
    }

    private static void rendersOrIsRefused(String template) {
        try {
            assertThat(Rendering.render(template, Map.of("decimal", new BigDecimal("2.50"))))
                    .isNotNull();
        } catch (VarveException refusal) {
            assertThat(refusal.diagnostic().position()).isNotNull();
        }
    }
}
