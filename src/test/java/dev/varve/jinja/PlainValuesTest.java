package dev.varve.jinja;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.varve.jinja.python.Numbers;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Values from queries and YAML behave as the Python objects that dbt would hold. */
class PlainValuesTest {
    private static final Map<String, Object> VALUES = Map.of(
            "price", new BigDecimal("12.50"),
            "day", LocalDate.of(2024, 2, 29),
            "naive", LocalDateTime.of(2024, 2, 29, 6, 0),
            "aware", OffsetDateTime.of(2024, 2, 29, 6, 0, 0, 0, ZoneOffset.ofHours(2)),
            "clock", LocalTime.NOON,
            "span", Duration.ofHours(-1),
            "blob", new byte[] {'a', -1});

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            {{ price }} {{ [price] }} {{ price * 2 }} {{ price / 3 }}     # 12.50 [Decimal('12.50')] 25.00 4.166666666666666666666666667
            {{ -price // 5 }} {{ -price % 5 }} {{ price ** 2 }}           # -2 -2.50 156.2500
            {{ price == 12.5 }} {{ price > 12 }} {{ price is number }}    # True True True
            {{ price | int }} {{ price | float }} {{ price | round }}     # 12 12.5 12
            {{ '{:,.1f} {:8} {:.1%}'.format(price * 100, price, price) }} # 1,250.0    12.50 1250.0%
            {{ '%.3f %d %s' % (price, price, price) }}                    # 12.500 12 12.50
            {{ price.normalize() }} {{ {25: 'a'}[price * 2] }}            # 12.5 a
            {{ day }} {{ naive }} {{ aware }} {{ clock }}                 # 2024-02-29 2024-02-29 06:00:00 2024-02-29 06:00:00+02:00 12:00:00
            {{ span }} {{ naive + span }} {{ naive.date() == day }}       # -1 day, 23:00:00 2024-02-29 05:00:00 True
            {{ aware.astimezone(modules.pytz.utc).strftime('%H %Z') }}    # 04 UTC
            {{ aware < run_started_at }} {{ run_started_at - aware }}     # True 8:30:45.123456
            {{ blob }} {{ blob | length }} {{ blob[1] }}                  # b'a\\xff' 2 255
            """)
    void theyPrintAndCombineAsInPython(String template, String expected) {
        assertThat(Rendering.render(template, VALUES)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{{ price + 1.5 }}", "{{ naive < aware }}", "{{ day + 1 }}", "{{ tojson(price) }}"})
    void whatPythonRefusesIsRefused(String template) {
        assertThatThrownBy(() -> Rendering.render(template, VALUES)).hasMessageContaining("TEMPLATE_TYPE");
    }

    @Property(seed = "3")
    void aFloatIsPrintedSoThatItReadsBack(@ForAll long bits) {
        double value = Double.longBitsToDouble(bits);

        assertThat(Numbers.parseFloat(Values.repr(value))).isEqualTo(Double.valueOf(value));
    }
}
