package dev.varve.engine.explorer;

import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.run.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The project that is being served, and its page. Both are read again once {@code docs generate} has run. */
final class LiveProject {
    /** @param stamp when the page's file was written, or 0 if there is none */
    record State(Workspace workspace, String page, long stamp) {}

    private final Invocation invocation;
    private State state;

    LiveProject(Invocation invocation) {
        this.invocation = invocation;
        this.state = read(invocation);
    }

    synchronized State current() {
        if (stamp(state.workspace()) != state.stamp()) {
            state = read(invocation);
        }
        return state;
    }

    private static State read(Invocation invocation) {
        // Its database is never opened, so there is nothing to close.
        Workspace workspace = Workspace.offline(invocation);
        long stamp = stamp(workspace);
        String html = stamp == 0 ? "" : stored(workspace);
        if (!Site.isOurs(html)) {
            invocation
                    .events()
                    .info("Compiled SQL and the warehouse's columns appear once `varve docs generate` has run.");
            html = Site.html(workspace, Map.of(), Map.of());
        }
        return new State(workspace, Site.live(html), stamp);
    }

    private static String stored(Workspace workspace) {
        try {
            return Files.readString(file(workspace));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static long stamp(Workspace workspace) {
        return file(workspace).toFile().lastModified();
    }

    private static Path file(Workspace workspace) {
        return workspace.project().targetDirectory().resolve(Site.FILE);
    }
}
