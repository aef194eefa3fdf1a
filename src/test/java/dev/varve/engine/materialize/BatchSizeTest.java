package dev.varve.engine.materialize;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.OffsetDateTime;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BatchSizeTest {
    @ParameterizedTest
    @CsvSource({
        "HOUR,  2024-03-01T00:20Z, 1, 2024-02-29T23 2024-03-01T00",
        "DAY,   2024-03-01T00:00Z, 1, 2024-02-28 2024-02-29",
        "DAY,   2024-03-01T00:01Z, 0, 2024-03-01",
        "MONTH, 2024-03-31T12:00Z, 3, 2023-12 2024-01 2024-02 2024-03",
        "YEAR,  2024-02-29T12:00Z, 1, 2023 2024"
    })
    void looksBackFromThePeriodThatIsRunningOrHasJustEnded(
            BatchSize size, OffsetDateTime now, long lookback, String labels) {
        assertThat(size.upTo(now, lookback)).map(size::label).containsExactly(labels.split(" ", -1));
    }
}
