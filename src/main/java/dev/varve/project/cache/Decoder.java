package dev.varve.project.cache;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.format.Plain;
import dev.varve.format.YamlMap;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads what an {@link Encoder} wrote, by the same calls in the same order. */
@SuppressWarnings("MixedMutabilityReturnType") // Most collections are empty, and nothing changes any of them.
final class Decoder {
    private final Tag[] tags = Tag.values();
    private final String text;
    private final int[] numbers;
    private final ArrayList<String> strings = new ArrayList<>();
    private final ArrayList<Object> collections = new ArrayList<>();
    private int textRead;
    private int numbersRead;

    Decoder(ByteBuffer bytes) {
        int length = bytes.getInt();
        text = new String(bytes.array(), bytes.arrayOffset() + bytes.position(), length, StandardCharsets.UTF_8);
        IntBuffer rest = bytes.position(bytes.position() + length).asIntBuffer();
        numbers = new int[rest.remaining()];
        rest.get(numbers);
    }

    int number() {
        return numbers[numbersRead++];
    }

    long wide() {
        return (long) number() << Integer.SIZE | Integer.toUnsignedLong(number());
    }

    boolean flag() {
        return number() != 0;
    }

    @Nullable
    String optionalText() {
        int code = number();
        if (code >= Encoder.NO_TEXT) {
            return code == Encoder.NO_TEXT ? null : strings.get(code);
        }
        int start = textRead;
        textRead += Encoder.NEW_TEXT - code;
        String string = text.substring(start, textRead);
        strings.add(string);
        return string;
    }

    String text() {
        return Objects.requireNonNull(optionalText());
    }

    List<String> texts() {
        int size = number();
        if (size == 0) {
            return Collections.emptyList();
        }
        ArrayList<String> texts = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            texts.add(text());
        }
        return texts;
    }

    SourcePosition position() {
        return new SourcePosition(text(), number(), optionalText());
    }

    Map<String, Object> mapping() {
        return Plain.map(value());
    }

    @Nullable
    Object value() {
        return switch (tags[number()]) {
            case NULL -> null;
            case FALSE -> false;
            case TRUE -> true;
            case TEXT -> text();
            case LONG -> Long.valueOf(text());
            case DOUBLE -> Double.valueOf(text());
            case BIG_INTEGER -> new BigInteger(text());
            case DECIMAL -> new BigDecimal(text());
            case DATE -> LocalDate.parse(text());
            case DATE_TIME -> LocalDateTime.parse(text());
            case OFFSET_DATE_TIME -> OffsetDateTime.parse(text());
            case LIST -> list(number());
            case MAP -> map(number());
            case YAML_MAP -> yamlMap(number(), position());
            case EARLIER -> collections.get(number());
        };
    }

    private List<@Nullable Object> list(int size) {
        if (size == 0) {
            return Collections.emptyList();
        }
        List<@Nullable Object> list = new ArrayList<>(size);
        collections.add(list);
        for (int i = 0; i < size; i++) {
            list.add(value());
        }
        return list;
    }

    private Map<@Nullable Object, @Nullable Object> map(int size) {
        if (size == 0) {
            return Collections.emptyMap();
        }
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>(size * 2);
        collections.add(map);
        for (int i = 0; i < size; i++) {
            map.put(value(), value());
        }
        return map;
    }

    private YamlMap yamlMap(int size, SourcePosition position) {
        YamlMap map = new YamlMap(position.file(), position.line());
        if (size > 0) {
            collections.add(map);
        }
        for (int i = 0; i < size; i++) {
            map.put((String) Objects.requireNonNull(value()), value(), number());
        }
        return map;
    }
}
