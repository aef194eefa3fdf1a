package dev.varve.project.manifest;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A function that is created in the warehouse, and that other nodes name with {@code function()}. */
public record UserFunction(NodeCore core, List<Argument> arguments, Result returns) implements Node {
    /** The default is SQL, or a number or boolean that stands for itself. */
    public record Argument(
            String name,
            String dataType,
            @Nullable String description,
            @Nullable Object defaultValue) {}

    public record Result(String dataType, @Nullable String description) {
        public static final Result UNDECLARED = new Result("", null);
    }

    @Override
    public ResourceType type() {
        return ResourceType.FUNCTION;
    }

    @Override
    public UserFunction withCore(NodeCore core) {
        return new UserFunction(core, arguments, returns);
    }
}
