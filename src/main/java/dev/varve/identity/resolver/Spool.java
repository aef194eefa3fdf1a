package dev.varve.identity.resolver;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.RowWriter;
import dev.varve.warehouse.Session;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.function.BiConsumer;
import java.util.stream.LongStream;

/**
 * Rows on their way to a table, in a temporary file, because a session cannot write while it reads. The file goes with
 * the process, however that ends.
 */
final class Spool implements AutoCloseable {
    private final FileChannel file;
    private ByteBuffer buffer = ByteBuffer.allocate(1 << 16);
    private long rows;

    Spool() {
        try {
            file = FileChannel.open(
                    Files.createTempFile("varve-resolver", null),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw failed(e);
        }
    }

    Spool newRow() {
        rows++;
        return this;
    }

    Spool put(long number) {
        roomFor(Long.BYTES).putLong(number);
        return this;
    }

    Spool put(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        roomFor(Integer.BYTES + bytes.length).putInt(bytes.length).put(bytes);
        return this;
    }

    /** @param copy takes the values of one row, as they were put */
    void drainTo(Session session, RelationName table, BiConsumer<Spool, RowWriter> copy) {
        flush();
        buffer.flip();
        try {
            file.position(0);
        } catch (IOException e) {
            throw failed(e);
        }
        session.write(table, LongStream.range(0, rows).mapToObj(row -> this).iterator(), copy);
    }

    long takeNumber() {
        return holding(Long.BYTES).getLong();
    }

    String takeText() {
        byte[] bytes = new byte[holding(Integer.BYTES).getInt()];
        holding(bytes.length).get(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    /** The buffer only ever grows, so it can hold again whatever was put. */
    private ByteBuffer roomFor(int bytes) {
        if (buffer.remaining() < bytes) {
            flush();
            buffer = bytes > buffer.capacity() ? ByteBuffer.allocate(bytes) : buffer;
        }
        return buffer;
    }

    private void flush() {
        try {
            for (buffer.flip(); buffer.hasRemaining(); ) {
                file.write(buffer);
            }
            buffer.clear();
        } catch (IOException e) {
            throw failed(e);
        }
    }

    private ByteBuffer holding(int bytes) {
        try {
            while (buffer.remaining() < bytes) {
                if (file.read(buffer.compact()) < 0) {
                    throw new IOException("it ends too soon");
                }
                buffer.flip();
            }
            return buffer;
        } catch (IOException e) {
            throw failed(e);
        }
    }

    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException e) {
            throw failed(e);
        }
    }

    private static VarveException failed(IOException cause) {
        return Diagnostic.of(
                        StandardErrorCode.FILE_ACCESS,
                        "The resolver cannot use its temporary file: " + cause.getMessage())
                .withHint("Make room, or name another folder with VARVE_JAVA_OPTS=-Djava.io.tmpdir=FOLDER.")
                .toException(cause);
    }
}
