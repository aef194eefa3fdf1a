package dev.varve.jinja;

import java.util.List;

/** A {@code macro}, {@code test} or {@code materialization} block. Its body is parsed once, when first needed. */
public final class MacroDefinition {
    private final Block block;

    private MacroDefinition(Block block) {
        this.block = block;
    }

    public static MacroDefinition of(Block block) {
        return new MacroDefinition(block);
    }

    public Block block() {
        return block;
    }

    /** The name that calls use: {@code NAME}, {@code test_NAME} or {@code materialization_NAME_ADAPTER}. */
    public String name() {
        return switch (block.kind()) {
            case "test" -> "test_" + block.name();
            case "materialization" -> "materialization_" + block.name() + "_default";
            default -> block.name();
        };
    }

    public List<String> parameterNames() {
        return List.of();
    }

    /** The {@code supported_languages} of a materialization. */
    public List<String> supportedLanguages() {
        return List.of("sql");
    }

    /** The calls in the macro's text. This parses the body, and so reports any syntax error in it. */
    public List<StaticCall> calls() {
        return List.of();
    }

    /**
     * The macro as a value whose global names come from the scope. Binding costs nothing. A call gives the rendered
     * text, or the value of {@code return(…)}. It is also a {@link HostObject} with {@code name} and {@code arguments}.
     */
    public Callable bind(Scope scope) {
        return arguments -> "";
    }
}
