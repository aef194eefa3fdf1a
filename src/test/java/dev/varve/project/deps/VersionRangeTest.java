package dev.varve.project.deps;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VersionRangeTest {
    @Test
    void ordersReleasesAsSemanticVersioningDoes() {
        assertThat(Stream.of("0.9.0", "0.10.0", "1.0.0-2", "1.0.0-10", "1.0.0-a", "1.0.0-a.1", "1.0.0b1", "1.0.0+build")
                        .map(text -> Release.parse(text).orElseThrow()))
                .isSorted();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.2.0            | 1.2.0     | true
            =1.2.0           | 1.2.1     | false
            >=1.0.0, <2.0.0  | 1.0.0     | true
            >=1.0.0, <2.0.0  | 2.0.0     | false
            >=1.0.0, <2.0.0  | 2.0.0-rc1 | false
            >=1.0.0, <2.0.0  | 1.0.0-rc1 | false
            <2.0.0-rc2       | 2.0.0-rc1 | true
            >1.0.0           | 1.0.0     | false
            <=1.0.0          | 1.0.0     | true
            """)
    void allowsWhatMeetsEveryBound(String range, String release, boolean expected) {
        assertThat(VersionRange.parse(List.of(range))
                        .allows(Release.parse(release).orElseThrow()))
                .isEqualTo(expected);
    }
}
