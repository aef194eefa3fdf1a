package dev.varve.project.parse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ParallelTest {
    private static final List<Integer> NUMBERS =
            IntStream.range(0, 5000).boxed().toList();

    @Test
    void keepsTheOrderOfItsItems() {
        assertThat(Parallel.map(NUMBERS, number -> number)).isEqualTo(NUMBERS);
    }

    @Test
    void throwsTheFailureOfTheEarliestItem() {
        assertThatThrownBy(() -> Parallel.map(NUMBERS, number -> {
                    if (number >= 700) {
                        throw new IllegalStateException("item " + number);
                    }
                    return number;
                }))
                .hasMessage("item 700");
    }
}
