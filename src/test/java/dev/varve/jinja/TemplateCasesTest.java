package dev.varve.jinja;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.varve.diagnostic.VarveException;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each case records what dbt's own Jinja gave for a template. */
class TemplateCasesTest {
    @TestFactory
    Stream<DynamicTest> sharedCases() throws IOException {
        return tests("cases.jsonl");
    }

    @TestFactory
    Stream<DynamicTest> cornersOfJinjaAndPython() throws IOException {
        return tests("corner-cases.jsonl");
    }

    private static Stream<DynamicTest> tests(String resource) throws IOException {
        return TemplateCase.load(resource).stream()
                .map(each -> DynamicTest.dynamicTest(each.name(), () -> check(each)));
    }

    private static void check(TemplateCase each) {
        if (each.output() == null) {
            assertThatThrownBy(each::render).as(each.template()).isInstanceOf(VarveException.class);
        } else {
            assertThat(each.render()).as(each.template()).isEqualTo(each.output());
        }
    }
}
