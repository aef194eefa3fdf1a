package dev.varve.jinja.python;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.Values;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;

/** Between str and bytes. */
final class Bytes {
    static final Set<String> METHODS = Set.of("decode", "hex");

    private Bytes() {}

    static byte[] encode(String text, Parameters given) {
        CodingErrorAction action = onError(given);
        try {
            ByteBuffer buffer = charset(given)
                    .newEncoder()
                    .onMalformedInput(action)
                    .onUnmappableCharacter(action)
                    .encode(CharBuffer.wrap(text));
            byte[] bytes = new byte[buffer.remaining()];
            buffer.get(bytes);
            return bytes;
        } catch (CharacterCodingException failure) {
            throw Errors.value("The string cannot be encoded as " + charset(given));
        }
    }

    static String call(byte[] bytes, String method, Arguments arguments) {
        if (method.equals("hex")) {
            return HexFormat.ofDelimiter(arguments.bind(method, "sep").string("sep", ""))
                    .formatHex(bytes);
        }
        Parameters given = arguments.bind(method, "encoding", "errors");
        CodingErrorAction action = onError(given);
        try {
            return charset(given)
                    .newDecoder()
                    .onMalformedInput(action)
                    .onUnmappableCharacter(action)
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException failure) {
            throw Errors.value("The bytes are not valid " + charset(given));
        }
    }

    static List<Long> elements(byte[] bytes) {
        List<Long> elements = new ArrayList<>(bytes.length);
        for (byte b : bytes) {
            elements.add(Byte.toUnsignedLong(b));
        }
        return elements;
    }

    private static Charset charset(Parameters given) {
        String name = given.string("encoding", "utf-8");
        try {
            return Charset.forName(name.replace('_', '-').replace("latin-", "latin"));
        } catch (IllegalArgumentException unknown) {
            throw Errors.value("Unknown encoding " + Values.repr(name));
        }
    }

    private static CodingErrorAction onError(Parameters given) {
        return switch (given.string("errors", "strict")) {
            case "strict" -> CodingErrorAction.REPORT;
            case "ignore" -> CodingErrorAction.IGNORE;
            case "replace" -> CodingErrorAction.REPLACE;
            default ->
                throw Errors.unsupported(
                        "errors=" + Values.repr(given.get("errors")), "Use strict, ignore or replace.");
        };
    }
}
