package dev.varve.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a command ended.
 *
 * @param exitStatus 0 if all succeeded, 1 if a node or a check failed, 2 if the command could not start or finish
 * @param nodes those that were taken up, in the order in which they ended
 * @param failure why the exit status is 2, and null for any other
 */
public record Result(int exitStatus, List<Event.NodeFinished> nodes, Event.@Nullable Failure failure) {
    public Result {
        nodes = List.copyOf(nodes);
    }

    public boolean succeeded() {
        return exitStatus == 0;
    }
}
