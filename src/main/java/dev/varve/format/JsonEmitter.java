package dev.varve.format;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Hands plain values to Jackson.
 *
 * @param keys the bytes of the keys met so far, which are half of an artifact; null for a short text
 */
record JsonEmitter(JsonGenerator out, @Nullable Map<String, SerializedString> keys) {
    private static final int MOST_KEYS = 256;

    void emit(@Nullable Object value) throws IOException {
        if (value instanceof String text) {
            out.writeString(text);
        } else if (value == null) {
            out.writeNull();
        } else if (value instanceof Boolean truth) {
            out.writeBoolean(truth);
        } else if (value instanceof JsonEncoder.Encoded encoded) {
            out.writeRawValue(encoded);
        } else if (value instanceof Number number) {
            emitNumber(number);
        } else if (value instanceof Map<?, ?> map) {
            emitMap(map);
        } else if (value instanceof List<?> list && list.isEmpty()) {
            out.writeStartArray();
            out.writeEndArray();
        } else if (value instanceof Iterable<?> items && !(value instanceof Path)) {
            out.writeStartArray();
            for (Object item : items) {
                emit(item);
            }
            out.writeEndArray();
        } else if (value instanceof Supplier<?> later) {
            emit(later.get());
        } else if (value instanceof byte[] bytes) {
            out.writeBinary(bytes);
        } else {
            out.writeString(scalarText(value));
        }
    }

    private void emitMap(Map<?, ?> map) throws IOException {
        out.writeStartObject();
        if (!map.isEmpty()) {
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                emitKey(scalarText(entry.getKey()));
                emit(entry.getValue());
            }
        }
        out.writeEndObject();
    }

    private void emitKey(String key) throws IOException {
        SerializedString known = keys == null ? null : keys.get(key);
        if (known != null) {
            out.writeFieldName(known);
            return;
        }
        out.writeFieldName(key);
        if (keys != null && keys.size() < MOST_KEYS && isWord(key)) {
            keys.put(key, new SerializedString(key));
        }
    }

    private static boolean isWord(String key) {
        for (int i = 0; i < key.length(); i++) {
            if (key.charAt(i) < '_' || key.charAt(i) > 'z') {
                return false;
            }
        }
        return true;
    }

    private void emitNumber(Number number) throws IOException {
        if (number instanceof BigDecimal decimal) {
            out.writeNumber(decimal.toPlainString());
        } else if (number instanceof BigInteger integer) {
            out.writeNumber(integer);
        } else if (number instanceof Double || number instanceof Float) {
            double real = number.doubleValue();
            if (Math.abs(real) >= 1e7 && Math.abs(real) < 1e16) {
                // Java turns to an exponent here, where Python and its readers still expect digits.
                BigDecimal digits = BigDecimal.valueOf(real);
                out.writeNumber(digits.setScale(Math.max(1, digits.scale())).toPlainString());
            } else {
                out.writeNumber(real);
            }
        } else {
            out.writeNumber(number.longValue());
        }
    }

    /** The formatters keep the seconds, which {@code toString} leaves out when they are zero. */
    private static String scalarText(@Nullable Object value) {
        if (value instanceof String text) {
            return text;
        } else if (value instanceof LocalDateTime moment) {
            return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(moment);
        } else if (value instanceof OffsetDateTime moment) {
            return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(moment).replace("Z", "+00:00");
        } else if (value instanceof LocalTime time) {
            return DateTimeFormatter.ISO_LOCAL_TIME.format(time);
        }
        return String.valueOf(value);
    }
}
