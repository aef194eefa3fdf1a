package dev.varve.jinja.syntax;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Notes how one routine uses names while it is parsed, for the two things that Jinja decides before running it. */
final class NameUses {
    private final @Nullable NameUses enclosing;
    private final Set<String> seen = new HashSet<>();
    private final Set<String> readInside = new HashSet<>();
    private final Set<String> specialNames = new HashSet<>();
    private final Set<String> shadowed = new HashSet<>();
    private int blockDepth;
    private int branchDepth;

    NameUses(@Nullable NameUses enclosing) {
        this.enclosing = enclosing;
    }

    void read(String name) {
        read(name, blockDepth > 0);
    }

    private void read(String name, boolean inside) {
        if (!seen.contains(name)) {
            (inside ? readInside : seen).add(name);
            if (name.equals("caller") || name.equals("varargs") || name.equals("kwargs")) {
                specialNames.add(name);
            }
        }
        if (enclosing != null) {
            enclosing.read(name, true);
        }
    }

    void assign(Target target) {
        if (target instanceof Target.Variable variable) {
            assign(variable.name());
        } else if (target instanceof Target.Unpacking unpacking) {
            for (Target part : unpacking.parts()) {
                assign(part);
            }
        }
    }

    void assign(String name) {
        boolean first = blockDepth == 0 && seen.add(name);
        if (first
                && branchDepth == 0
                && enclosing == null
                && readInside.contains(name)
                && !specialNames.contains(name)) {
            shadowed.add(name);
        }
    }

    /** Enters (1) or leaves (-1) a block that has variables of its own. */
    void block(int step) {
        blockDepth += step;
    }

    /** Enters (1) or leaves (-1) an {@code if}. */
    void branch(int step) {
        branchDepth += step;
    }

    Routine routine(String name, List<String> parameters, List<Expression> defaults, List<Statement> body, int line) {
        return new Routine(name, parameters, defaults, body, specialNames, shadowed, line);
    }
}
