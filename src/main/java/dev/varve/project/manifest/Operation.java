package dev.varve.project.manifest;

/**
 * An on-run-start or on-run-end hook.
 *
 * @param index its place in its package's list
 */
public record Operation(NodeCore core, Phase phase, int index) implements Node {
    /** When the hook runs. */
    public enum Phase {
        START("on-run-start"),
        END("on-run-end");

        private final String key;

        Phase(String key) {
            this.key = key;
        }

        /** The key in dbt_project.yml, which is also the operation's tag. */
        public String key() {
            return key;
        }
    }

    @Override
    public ResourceType type() {
        return ResourceType.OPERATION;
    }

    @Override
    public Operation withCore(NodeCore core) {
        return new Operation(core, phase, index);
    }
}
