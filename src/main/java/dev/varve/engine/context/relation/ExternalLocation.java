package dev.varve.engine.context.relation;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.ErrorCode;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.VarveException;
import dev.varve.format.Plain;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Values;
import dev.varve.project.manifest.Location;
import dev.varve.project.manifest.Source;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A source's {@code external_location}: a path or a table function, with placeholders for the source's settings. */
final class ExternalLocation {
    private ExternalLocation() {}

    /** The SQL that reads the source, or null for an ordinary table. */
    static @Nullable String of(Source source) {
        Map<String, Object> settings = settings(source);
        if (settings.containsKey("plugin")) {
            throw error(
                    source,
                    StandardErrorCode.NOT_SUPPORTED,
                    "is loaded by the Python plugin " + Values.repr(settings.get("plugin"))
                            + ", which Varve cannot run",
                    "Read the data with an external_location instead.");
        }
        if (!(settings.get("external_location") instanceof String template)) {
            return null;
        }
        String location = placeholders(source, settings.getOrDefault("formatter", "newstyle"))
                .matcher(template)
                .replaceAll(match -> Matcher.quoteReplacement(replacement(source, settings, match)));
        return location.contains("(") || location.startsWith("'") ? location : "'" + location.replace("'", "''") + "'";
    }

    private static Map<String, Object> settings(Source source) {
        Location location = source.location();
        Map<String, Object> settings = Plain.mapOf("name", source.name(), "identifier", location.identifier());
        settings.putAll(
                Plain.mapOf("schema", location.schema(), "database", location.database(), "tags", source.tags()));
        settings.putAll(source.parent().meta());
        settings.putAll(source.meta());
        settings.putAll(source.config().values());
        return settings;
    }

    /** The first group is a doubled mark, which stands for itself. Any other is a setting's name. */
    private static Pattern placeholders(Source source, Object formatter) {
        return Pattern.compile(
                switch (formatter.toString()) {
                    case "newstyle" -> "(\\{\\{|}})|\\{([^{}]*)}";
                    case "oldstyle" -> "(%%)|%\\((\\w+)\\)[sd]";
                    case "template" -> "(\\$\\$)|\\$(\\w+)|\\$\\{(\\w+)}";
                    default ->
                        throw error(
                                source,
                                TemplateErrorCode.TEMPLATE_VALUE,
                                "has the unknown formatter " + Values.repr(formatter),
                                "Use newstyle, oldstyle or template.");
                });
    }

    private static String replacement(Source source, Map<String, Object> settings, MatchResult match) {
        if (match.group(1) != null) {
            return match.group(1).substring(1);
        }
        String name = match.group(2) != null ? match.group(2) : match.group(3);
        if (!settings.containsKey(name)) {
            throw error(
                    source,
                    TemplateErrorCode.TEMPLATE_UNDEFINED,
                    "has no setting for " + match.group() + " in its external_location",
                    "Add it under meta. For braces that are SQL, double them or set formatter: oldstyle.");
        }
        return Values.str(settings.get(name));
    }

    private static VarveException error(Source source, ErrorCode code, String problem, String hint) {
        return Diagnostic.of(code, "The source " + source.label() + " " + problem)
                .at(source.position())
                .withHint(hint)
                .toException();
    }
}
