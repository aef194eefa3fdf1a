package dev.varve.project.manifest;

/** A {@code docs} block, rendered. */
public record Doc(Identity identity, String contents) implements Resource {
    @Override
    public ResourceType type() {
        return ResourceType.DOC;
    }
}
