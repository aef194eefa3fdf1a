package dev.varve.engine.task;

import dev.varve.engine.history.SnapshotRules;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.run.Workspace;
import java.util.Map;

/** Loads the project and writes its manifest. */
public final class ParseTask implements Task {
    @Override
    public boolean run(Invocation invocation) {
        try (Workspace workspace = Workspace.offline(invocation)) {
            SnapshotRules.validate(
                    workspace.manifest(), workspace.manifest().resources().keySet());
            workspace.selection().writeManifest(Map.of());
            return true;
        }
    }
}
