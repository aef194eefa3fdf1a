package dev.varve.project.cache;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.format.YamlMap;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes plain values for {@link Decoder}, as a run of integers beside one text that has each distinct string once.
 * A value that would not come back as it is gives an {@link IllegalArgumentException}.
 */
final class Encoder {
    /** A string is this for null, its number once it is known, and before that {@code NEW_TEXT} less its length. */
    static final int NO_TEXT = -1;

    static final int NEW_TEXT = -2;

    private final StringBuilder text = new StringBuilder();
    private final Map<String, Integer> strings = new HashMap<>();
    private final IdentityHashMap<Object, Integer> collections = new IdentityHashMap<>();
    private int[] numbers = new int[1024];
    private int count;

    void number(int number) {
        if (count == numbers.length) {
            numbers = Arrays.copyOf(numbers, count * 2);
        }
        numbers[count++] = number;
    }

    void wide(long number) {
        number((int) (number >> Integer.SIZE));
        number((int) number);
    }

    void flag(boolean flag) {
        number(flag ? 1 : 0);
    }

    void text(@Nullable String string) {
        Integer known = string == null ? Integer.valueOf(NO_TEXT) : strings.get(string);
        if (known != null) {
            number(known);
        } else if (string != null) {
            strings.put(string, strings.size());
            number(NEW_TEXT - string.length());
            text.append(string);
        }
    }

    void texts(Collection<String> strings) {
        number(strings.size());
        if (!strings.isEmpty()) {
            for (String string : strings) {
                text(string);
            }
        }
    }

    void position(SourcePosition position) {
        text(position.file());
        number(position.line());
        text(position.excerpt());
    }

    void value(@Nullable Object value) {
        if (value instanceof String string) {
            tagged(Tag.TEXT, string);
        } else if (value == null) {
            tag(Tag.NULL);
        } else if (value instanceof Boolean truth) {
            tag(truth ? Tag.TRUE : Tag.FALSE);
        } else if (value instanceof Map<?, ?> map) {
            if (map.isEmpty() || isNew(map)) {
                map(map);
            }
        } else if (value instanceof List<?> list) {
            if (list.isEmpty() || isNew(list)) {
                tag(Tag.LIST);
                number(list.size());
                for (Object element : list) {
                    value(element);
                }
            }
        } else {
            tagged(rareTag(value), value.toString());
        }
    }

    /** Many nodes share one config, and YAML's aliases share values too. */
    private boolean isNew(Object collection) {
        Integer earlier = collections.putIfAbsent(collection, collections.size());
        if (earlier != null) {
            tag(Tag.EARLIER);
            number(earlier);
        }
        return earlier == null;
    }

    private void map(Map<?, ?> map) {
        YamlMap located = map instanceof YamlMap yaml ? yaml : null;
        tag(located == null ? Tag.MAP : Tag.YAML_MAP);
        number(map.size());
        if (located != null) {
            position(located.position());
        }
        if (map.isEmpty()) {
            return;
        }
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            value(entry.getKey());
            value(entry.getValue());
            if (located != null) {
                number(located.position(String.valueOf(entry.getKey())).line());
            }
        }
    }

    private static Tag rareTag(Object value) {
        if (value instanceof Long) {
            return Tag.LONG;
        } else if (value instanceof Double) {
            return Tag.DOUBLE;
        } else if (value instanceof BigInteger) {
            return Tag.BIG_INTEGER;
        } else if (value instanceof BigDecimal) {
            return Tag.DECIMAL;
        } else if (value instanceof LocalDate) {
            return Tag.DATE;
        } else if (value instanceof LocalDateTime) {
            return Tag.DATE_TIME;
        } else if (value instanceof OffsetDateTime) {
            return Tag.OFFSET_DATE_TIME;
        }
        throw new IllegalArgumentException("A cache cannot hold a " + value.getClass());
    }

    @SuppressWarnings("EnumOrdinal") // A cache is read only by the build of Varve that wrote it.
    private void tag(Tag tag) {
        number(tag.ordinal());
    }

    private void tagged(Tag tag, String string) {
        tag(tag);
        text(string);
    }

    /** Every string that was written. */
    String allText() {
        return text.toString();
    }

    byte[] toBytes() {
        String all = allText();
        byte[] encoded = all.getBytes(StandardCharsets.UTF_8);
        if (!new String(encoded, StandardCharsets.UTF_8).equals(all)) {
            throw new IllegalArgumentException("A cache cannot hold half a surrogate pair");
        }
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * (1 + count) + encoded.length);
        bytes.putInt(encoded.length).put(encoded).asIntBuffer().put(numbers, 0, count);
        return bytes.array();
    }
}
