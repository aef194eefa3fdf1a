package dev.varve.format;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns many values of one shape into parts of a larger document. It belongs to one thread. */
public final class JsonEncoder {
    /** A value's JSON, which {@link Json#write} and {@link #encode} take in place of the value. */
    public static final class Encoded extends SerializedString {
        private Encoded(byte[] utf8) {
            super("");
            _unquotedUTF8Ref = utf8;
        }
    }

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final Map<String, SerializedString> keys = new HashMap<>();
    private @Nullable JsonGenerator generator;

    public Encoded encode(@Nullable Object value) {
        try {
            if (generator == null) {
                generator = Json.FACTORY.createGenerator(bytes).setRootValueSeparator(null);
            }
            bytes.reset();
            new JsonEmitter(generator, keys).emit(value);
            generator.flush();
            return new Encoded(bytes.toByteArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
