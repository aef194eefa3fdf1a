package dev.varve.jinja;

import dev.varve.jinja.python.Sequences;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The {@code loop} variable. It reads ahead only when asked to, so that lazy filters stay lazy. */
final class LoopState implements HostObject, Callable {
    /** Runs a recursive loop again over other elements. */
    interface Recursion {
        String run(@Nullable Object elements);
    }

    private final int depth;
    private final @Nullable Recursion recursion;
    private Iterator<?> elements;
    private long index = -1;
    private long length = -1;
    private @Nullable Object previous;
    private @Nullable Object current;
    private @Nullable Object next;
    private boolean nextIsRead;
    private @Nullable Tuple lastChanged;

    LoopState(Iterator<?> elements, int depth, @Nullable Recursion recursion) {
        this.elements = elements;
        this.depth = depth;
        this.recursion = recursion;
    }

    boolean advance() {
        if (!readNext()) {
            return false;
        }
        previous = current;
        current = next;
        nextIsRead = false;
        index++;
        Limits.checkElements((double) index);
        return true;
    }

    @Nullable
    Object current() {
        return current;
    }

    private boolean readNext() {
        if (!nextIsRead && elements.hasNext()) {
            next = elements.next();
            nextIsRead = true;
        }
        return nextIsRead;
    }

    private long total() {
        if (length < 0) {
            List<@Nullable Object> rest = Sequences.drain(elements);
            length = index + 1 + (nextIsRead ? 1 : 0) + rest.size();
            elements = rest.iterator();
        }
        return length;
    }

    @Override
    public String typeName() {
        return "loop";
    }

    @Override
    public @Nullable Object attribute(String name) {
        return switch (name) {
            case "index" -> index + 1;
            case "index0" -> index;
            case "revindex" -> total() - index;
            case "revindex0" -> total() - index - 1;
            case "first" -> index == 0;
            case "last" -> !readNext();
            case "length" -> total();
            case "depth" -> depth + 1L;
            case "depth0" -> (long) depth;
            case "previtem" -> index == 0 ? Undefined.because("The loop has no previous item") : previous;
            case "nextitem" -> readNext() ? next : Undefined.because("The loop has no next item");
            default -> Undefined.MISSING;
        };
    }

    @Override
    public Set<String> methods() {
        return Set.of("cycle", "changed");
    }

    @Override
    public @Nullable Object invoke(String method, Arguments arguments) {
        Tuple values = Tuple.copyOf(arguments.positional());
        if (method.equals("changed")) {
            boolean changed = !Values.equal(values, lastChanged);
            lastChanged = values;
            return changed;
        }
        if (values.isEmpty()) {
            throw TemplateErrorCode.TEMPLATE_ARGUMENTS.error("loop.cycle() needs at least one value");
        }
        return values.get((int) (index % values.size()));
    }

    @Override
    public Object call(Arguments arguments) {
        if (recursion == null) {
            throw TemplateErrorCode.TEMPLATE_TYPE.error(
                    "This loop cannot be called", "Add 'recursive' to its for tag.");
        }
        return recursion.run(arguments.bind("loop", "iterable").get("iterable"));
    }

    @Override
    public int length() {
        return (int) total();
    }

    @Override
    public String repr() {
        return "<LoopContext " + (index + 1) + "/" + total() + ">";
    }
}
