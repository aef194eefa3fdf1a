package dev.varve.cli;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Standard output, which drops everything after its first failure so that the command's work goes on. */
final class StandardOutput extends FilterOutputStream {
    private volatile @Nullable String failure;

    StandardOutput(OutputStream stream) {
        super(stream);
    }

    /** Why output that somebody wanted was lost, if any was. A reader that closes its pipe wants no more. */
    @Nullable
    String loss() {
        String reason = failure;
        return reason == null || reason.contains("pipe") ? null : reason;
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        if (failure == null) {
            try {
                out.write(bytes, offset, length);
            } catch (IOException e) {
                failure = String.valueOf(e.getMessage());
            }
        }
    }
}
