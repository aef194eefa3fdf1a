package dev.varve.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.StandardErrorCode;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * JSON text to plain values and back.
 *
 * <p>Reading gives null, Boolean, Long, BigInteger, Double, String, List and Map. Writing also takes the other plain
 * values: dates and times become ISO text, bytes Base64, and keys their text. A {@code Supplier} is asked for its
 * value when the writer reaches it, so that a large document need never be in memory at once.
 */
public final class Json {
    static final JsonFactory FACTORY = JsonFactory.builder()
            // Python writes NaN and Infinity bare, and so dbt's artifacts may hold them.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .disable(JsonWriteFeature.WRITE_HEX_UPPER_CASE)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private Json() {}

    /** The value in some text. {@code origin} names the text in an error. */
    public static @Nullable Object parse(String origin, String text) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            return document(parser);
        } catch (IOException e) {
            throw unreadable(origin, e).toException(e);
        }
    }

    /** The value in a file. */
    public static @Nullable Object read(Path file) {
        try (InputStream in = Files.newInputStream(file);
                JsonParser parser = FACTORY.createParser(in)) {
            return document(parser);
        } catch (IOException e) {
            throw unreadable(file.toString(), e).toException(e);
        }
    }

    /** One line of ASCII with a space after each comma and colon, which is how dbt prints JSON for other tools. */
    public static String text(@Nullable Object value) {
        Separators spaced = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withObjectEntrySpacing(Separators.Spacing.AFTER)
                .withArrayValueSpacing(Separators.Spacing.AFTER)
                .withObjectEmptySeparator("")
                .withArrayEmptySeparator("");
        DefaultPrettyPrinter oneLine = new DefaultPrettyPrinter(spaced);
        oneLine.indentArraysWith(null);
        oneLine.indentObjectsWith(null);
        StringWriter text = new StringWriter();
        try (JsonGenerator generator = FACTORY.createGenerator(text)) {
            generator.setPrettyPrinter(oneLine).setHighestNonEscapedChar(127);
            new JsonEmitter(generator, null).emit(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** Writes one string in its quotes, for a caller that puts a great many small documents together itself. */
    public static void appendString(StringBuilder out, String text) {
        JsonStringEncoder.getInstance().quoteAsString(text, out.append('"'));
        out.append('"');
    }

    /** Replaces a file, whole or not at all, and creates its folder if need be. */
    public static void write(Path file, @Nullable Object value) {
        WholeFile.write(file, out -> {
            try (JsonGenerator generator = FACTORY.createGenerator(out)) {
                new JsonEmitter(generator, new HashMap<>()).emit(value);
            }
        });
    }

    private static Diagnostic unreadable(String origin, IOException cause) {
        if (cause instanceof JsonProcessingException syntax) {
            JsonLocation location = syntax.getLocation();
            int line = location == null ? 0 : Math.max(0, location.getLineNr());
            return Diagnostic.of(JsonErrorCode.JSON_SYNTAX, "This is not valid JSON: " + syntax.getOriginalMessage())
                    .at(new SourcePosition(origin, line, null));
        }
        return Diagnostic.of(StandardErrorCode.FILE_ACCESS, "Cannot read the file: " + cause)
                .at(SourcePosition.of(origin));
    }

    private static @Nullable Object document(JsonParser parser) throws IOException {
        if (parser.nextToken() == null) {
            throw new JsonParseException(parser, "it is empty");
        }
        Object value = value(parser);
        if (parser.nextToken() != null) {
            throw new JsonParseException(parser, "more text follows the value");
        }
        return value;
    }

    private static @Nullable Object value(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                Map<String, @Nullable Object> map = new LinkedHashMap<>();
                for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                    parser.nextToken();
                    map.put(key, value(parser));
                }
                yield map;
            }
            case START_ARRAY -> {
                List<@Nullable Object> list = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    list.add(value(parser));
                }
                yield list;
            }
            case VALUE_STRING -> parser.getText();
            case VALUE_NUMBER_INT ->
                parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
                        ? parser.getBigIntegerValue()
                        : Long.valueOf(parser.getLongValue());
            case VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            default -> null;
        };
    }
}
