package dev.varve.jinja;

import dev.varve.jinja.syntax.Parser;
import dev.varve.jinja.syntax.Routine;
import dev.varve.jinja.syntax.Source;
import dev.varve.jinja.syntax.Statement;
import dev.varve.jinja.syntax.Tree;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code macro}, {@code test} or {@code materialization} block. Its body is parsed once, when first needed. */
public final class MacroDefinition {
    private final Block block;
    private final String name;
    private volatile @Nullable Tree tree;

    private MacroDefinition(Block block) {
        this.block = block;
        this.name = switch (block.kind()) {
            case "test" -> "test_" + block.name();
            case "materialization" ->
                "materialization_" + block.name() + "_"
                        + Parser.materializationAdapter(block.file(), block.header(), block.line());
            default -> block.name();
        };
    }

    public static MacroDefinition of(Block block) {
        return new MacroDefinition(block);
    }

    public Block block() {
        return block;
    }

    /** The name that calls use: {@code NAME}, {@code test_NAME} or {@code materialization_NAME_ADAPTER}. */
    public String name() {
        return name;
    }

    public List<String> parameterNames() {
        return List.copyOf(routine().parameters());
    }

    /** The {@code supported_languages} of a materialization; null for any other macro, as in dbt's manifest. */
    public @Nullable List<String> supportedLanguages() {
        if (!block.kind().equals("materialization")) {
            return null;
        }
        List<String> languages = new ArrayList<>();
        for (Object language :
                Values.iterate(StaticCall.literal(routine().defaults().get(0)))) {
            languages.add(Values.str(language));
        }
        return languages;
    }

    /** The calls in the macro's text. This parses the body, and so reports any syntax error in it. */
    public List<StaticCall> calls() {
        return StaticCall.allIn(tree());
    }

    /**
     * The macro as a value whose global names come from the scope. Binding costs nothing. A call gives the rendered
     * text, or the value of {@code return(…)}. It is also a {@link HostObject} with {@code name} and {@code arguments}.
     */
    public Callable bind(Scope scope) {
        return new BoundMacro(this, scope);
    }

    /** Two threads may both parse it; the trees are alike, and waiting would cost more. */
    Tree tree() {
        Tree parsed = tree;
        if (parsed == null) {
            parsed = Parser.parse(new Source(block.file(), block.text().strip(), block.line()));
            tree = parsed;
        }
        return parsed;
    }

    Routine routine() {
        return ((Statement.Definition) tree().root().body().get(0)).routine();
    }
}
