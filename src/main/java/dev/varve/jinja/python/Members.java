package dev.varve.jinja.python;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.Callable;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The attributes and items of a value. This is the sandbox: whatever is not listed here does not exist. */
public final class Members {
    private Members() {}

    /** The attribute or method of that name, or {@link Undefined#MISSING}. */
    public static @Nullable Object attribute(@Nullable Object value, String name) {
        if (value == null) {
            return Undefined.MISSING;
        }
        HostObject object = PythonObject.of(value);
        if (object != null) {
            Object found = object.attribute(name);
            if (!Undefined.isMissing(found)) {
                return found;
            }
            if (object.methods().contains(name)) {
                return new Method(object, name);
            }
        }
        if (builtInMethods(value).contains(name)) {
            return new Method(value, name);
        }
        return value instanceof Tuple tuple ? tuple.field(name) : Undefined.MISSING;
    }

    /** The item under that key or index, or {@link Undefined#MISSING}. */
    public static @Nullable Object item(@Nullable Object value, @Nullable Object key) {
        Object found = value instanceof HostObject object ? object.item(key) : Undefined.MISSING;
        if (!Undefined.isMissing(found)) {
            return found;
        } else if (value instanceof Map<?, ?> dict) {
            return Dicts.get(dict, key);
        } else if (value instanceof List<?> list) {
            int position = Slices.position(key, list.size());
            return position < 0 ? Undefined.MISSING : list.get(position);
        } else if (value instanceof String text) {
            int position = Slices.position(key, Strings.length(text));
            return position < 0 ? Undefined.MISSING : Strings.substring(text, position, position + 1);
        }
        return value instanceof byte[] bytes ? item(Bytes.elements(bytes), key) : Undefined.MISSING;
    }

    /** The names of a value's methods and keys, for suggestions. */
    public static Collection<String> names(Object value) {
        Set<String> names = new TreeSet<>(builtInMethods(value));
        HostObject object = PythonObject.of(value);
        if (object != null) {
            names.addAll(object.methods());
        }
        if (value instanceof Map<?, ?> dict) {
            for (Object key : dict.keySet()) {
                names.add(Values.str(key));
            }
        }
        return names;
    }

    private static Set<String> builtInMethods(Object value) {
        if (value instanceof Map) {
            return DictMethods.NAMES;
        } else if (value instanceof String) {
            return StringMethods.NAMES;
        } else if (value instanceof List) {
            return value instanceof Tuple ? ListMethods.OF_TUPLE : ListMethods.NAMES;
        } else if (value instanceof Set) {
            return SetMethods.NAMES;
        } else if (value instanceof Number number) {
            return NumberMethods.names(number);
        }
        return value instanceof byte[] ? Bytes.METHODS : Set.of();
    }

    /** A method together with the value that it was taken from. */
    private static final class Method implements Callable {
        private final Object receiver;
        private final String name;

        Method(Object receiver, String name) {
            this.receiver = receiver;
            this.name = name;
        }

        @Override
        public @Nullable Object call(Arguments arguments) {
            if (receiver instanceof HostObject object && object.methods().contains(name)) {
                return object.invoke(name, arguments);
            }
            try {
                return callBuiltIn(arguments);
            } catch (UnsupportedOperationException readOnly) {
                throw TemplateErrorCode.TEMPLATE_TYPE.error(
                        "This " + Values.typeName(receiver) + " is read-only, so " + name + "() cannot change it",
                        "Change a copy() of it.");
            }
        }

        // A template's containers hold values of any type, whatever the host declared.
        @SuppressWarnings("unchecked")
        private @Nullable Object callBuiltIn(Arguments arguments) {
            if (receiver instanceof Map) {
                return DictMethods.call((Map<@Nullable Object, @Nullable Object>) receiver, name, arguments);
            } else if (receiver instanceof String text) {
                return StringMethods.call(text, name, arguments);
            } else if (receiver instanceof List) {
                return ListMethods.call((List<@Nullable Object>) receiver, name, arguments);
            } else if (receiver instanceof Set) {
                return SetMethods.call((Set<@Nullable Object>) receiver, name, arguments);
            } else if (receiver instanceof Number number) {
                return NumberMethods.call(number, name, arguments);
            }
            return Bytes.call((byte[]) receiver, name, arguments);
        }
    }
}
