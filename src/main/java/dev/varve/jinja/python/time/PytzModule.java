package dev.varve.jinja.python.time;

import dev.varve.diagnostic.Suggestions;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** {@code modules.pytz}, with the JDK's time zone database. */
public final class PytzModule implements HostObject {
    @Override
    public String typeName() {
        return "module";
    }

    @Override
    public Object attribute(String name) {
        return switch (name) {
            case "utc", "UTC" -> Zone.fixed(ZoneOffset.UTC);
            case "all_timezones", "common_timezones" -> new ArrayList<>(names());
            case "all_timezones_set", "common_timezones_set" -> new LinkedHashSet<>(names());
            default -> Undefined.MISSING;
        };
    }

    @Override
    public Set<String> methods() {
        return Set.of("timezone", "FixedOffset");
    }

    @Override
    public Object invoke(String method, Arguments arguments) {
        if (method.equals("timezone")) {
            return zone(arguments.bind(method, "zone").string("zone"));
        }
        long minutes = arguments.bind(method, "offset").integer("offset");
        Temporals.within("offset in minutes", minutes, -18 * 60, 18 * 60);
        return Zone.fixed(ZoneOffset.ofTotalSeconds((int) minutes * 60));
    }

    private static Zone zone(String name) {
        if (name.equalsIgnoreCase("UTC")) {
            return Zone.fixed(ZoneOffset.UTC);
        }
        Set<String> known = names();
        for (String candidate : known) {
            if (candidate.equalsIgnoreCase(name)) {
                return Zone.of(ZoneId.of(candidate, ZoneId.SHORT_IDS));
            }
        }
        throw TemplateErrorCode.TEMPLATE_VALUE.error(
                "Unknown time zone " + Values.repr(name),
                Suggestions.hint(name, known, "Use a name such as Europe/Paris."));
    }

    private static Set<String> names() {
        Set<String> names = new TreeSet<>(ZoneId.getAvailableZoneIds());
        names.addAll(List.of("EST", "MST", "HST"));
        return names;
    }
}
