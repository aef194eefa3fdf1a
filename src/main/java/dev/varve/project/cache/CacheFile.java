package dev.varve.project.cache;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.config.Warnings;
import dev.varve.project.manifest.Resource;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The parse cache on disk: its format, its key, the parsed files, and a stamp of all that. Nothing that goes wrong
 * with it is an error, since the project can always be parsed.
 *
 * @param build tells this build of Varve from every other
 * @param mask changes a text that holds a secret
 */
public record CacheFile(Path path, String build, UnaryOperator<String> mask) {
    public static final String NAME = "varve_parse_cache.bin";

    private static final int FORMAT = 1;
    private static final int HEADER_BYTES = Integer.BYTES + Long.BYTES;

    /** Nothing, unless the file is whole and was written under this key. */
    public List<ParsedFile> read(long key) {
        try {
            if (!Files.isRegularFile(path)) {
                return List.of();
            }
            ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(path));
            int length = bytes.limit() - Long.BYTES;
            boolean usable = length > HEADER_BYTES
                    && bytes.getInt() == FORMAT
                    && bytes.getLong() == key
                    && bytes.getLong(length) == Stamps.of(bytes.array(), length);
            return usable ? decode(new Decoder(bytes.limit(length))) : List.of();
        } catch (IOException | RuntimeException unreadable) {
            return List.of();
        }
    }

    /**
     * Encodes the files, and gives what replaces the cache with them. If they hold a secret, it deletes the cache.
     *
     * @throws IllegalArgumentException if a node has a value that a cache cannot hold
     */
    public Runnable prepareWriting(long key, List<ParsedFile> files) {
        Encoder encoder = encode(files);
        String text = encoder.allText();
        if (!mask.apply(text).equals(text)) {
            return () -> replace(null);
        }
        byte[] content = encoder.toBytes();
        ByteBuffer bytes = ByteBuffer.allocate(HEADER_BYTES + content.length + Long.BYTES);
        bytes.putInt(FORMAT).putLong(key).put(content);
        bytes.putLong(Stamps.of(bytes.array(), bytes.position()));
        return () -> replace(bytes.array());
    }

    /** Written in place, since a reader passes over a file that is not whole. */
    private void replace(byte @Nullable [] bytes) {
        try {
            Files.deleteIfExists(path);
            if (bytes != null) {
                Files.createDirectories(path.getParent());
                Files.write(path, bytes, StandardOpenOption.CREATE_NEW);
            }
        } catch (IOException unwritable) {
            // The next command parses these files again.
        }
    }

    /** Whether a warning can be kept and given again. */
    public static boolean canHold(Diagnostic warning) {
        return warning.code() instanceof ProjectErrorCode && warning.stack().isEmpty() && warning.position() != null;
    }

    private static Encoder encode(List<ParsedFile> files) {
        Encoder out = new Encoder();
        NodeEncoder nodes = new NodeEncoder(out);
        out.number(files.size());
        for (ParsedFile file : files) {
            out.text(file.id());
            out.wide(file.stamp());
            out.texts(file.variables());
            out.flag(file.repeatable());
            out.texts(file.names());
            out.number(file.warnings().size());
            for (Warnings.Warning warning : file.warnings()) {
                Diagnostic diagnostic = warning.diagnostic();
                out.text(warning.event());
                out.text(diagnostic.code().name());
                out.text(diagnostic.message());
                out.position(Objects.requireNonNull(diagnostic.position()));
                out.text(diagnostic.hint());
                out.flag(warning.once());
            }
            out.number(file.resources().size());
            for (Resource resource : file.resources()) {
                nodes.resource(resource);
            }
        }
        return out;
    }

    private static List<ParsedFile> decode(Decoder in) {
        NodeDecoder nodes = new NodeDecoder(in);
        List<ParsedFile> files = new ArrayList<>();
        for (int left = in.number(); left > 0; left--) {
            files.add(file(in, nodes));
        }
        return files;
    }

    private static ParsedFile file(Decoder in, NodeDecoder nodes) {
        return new ParsedFile(
                in.text(),
                in.wide(),
                in.texts(),
                in.flag(),
                in.texts(),
                warnings(in),
                nodes.list(NodeDecoder::resource));
    }

    private static List<Warnings.Warning> warnings(Decoder in) {
        List<Warnings.Warning> warnings = new ArrayList<>();
        for (int left = in.number(); left > 0; left--) {
            warnings.add(new Warnings.Warning(
                    in.text(),
                    new Diagnostic(
                            ProjectErrorCode.valueOf(in.text()),
                            in.text(),
                            in.position(),
                            List.of(),
                            in.optionalText()),
                    in.flag()));
        }
        return warnings;
    }
}
