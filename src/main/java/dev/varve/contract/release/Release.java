package dev.varve.contract.release;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.format.Plain;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The models, snapshots and seeds of a project at one point in time. */
public final class Release {
    private static final Set<Object> PUBLISHED_TYPES = Set.of("model", "snapshot", "seed");

    /** The last name in a {@code ref()} or {@code source()} call that is not a keyword argument's value. */
    private static final Pattern REFERRED_NAME = Pattern.compile(".*[(,]\\s*['\"]([^'\"]+)['\"].*", Pattern.DOTALL);

    private final Map<String, PublishedModel> models = new TreeMap<>();
    private final Map<String, List<PublishedModel>> families = new HashMap<>();
    private final Set<String> disabled;
    private final Map<String, String> namesByRelation = new HashMap<>();

    /**
     * Reads a release.
     *
     * @param resources the enabled nodes and sources, each in the shape of dbt's manifest
     * @param disabled the ids of disabled ones
     */
    public Release(Collection<Map<String, Object>> resources, Collection<String> disabled) {
        this.disabled = new HashSet<>(disabled);
        for (Map<String, Object> resource : resources) {
            namesByRelation.put(text(resource, "relation_name"), text(resource, "name"));
        }
        for (Map<String, Object> resource : resources) {
            // A model without a file is another project's.
            if (PUBLISHED_TYPES.contains(text(resource, "resource_type"))
                    && !text(resource, "original_file_path").isEmpty()) {
                PublishedModel model = model(resource);
                models.put(model.id(), model);
                families.computeIfAbsent(model.family(), key -> new ArrayList<>())
                        .add(model);
            }
        }
    }

    /** In the order of their ids. */
    public Collection<PublishedModel> models() {
        return models.values();
    }

    public @Nullable PublishedModel find(String id) {
        return models.get(id);
    }

    boolean isDisabled(String id) {
        return disabled.contains(id);
    }

    /** This release's versions of a model, which may come from another release. */
    List<PublishedModel> versionsOf(PublishedModel model) {
        return families.getOrDefault(model.family(), List.of());
    }

    /** Where an unpinned ref to that model leads in this release. */
    @Nullable
    PublishedModel latestOf(PublishedModel model) {
        return versionsOf(model).stream()
                .filter(PublishedModel::isLatest)
                .findFirst()
                .orElse(null);
    }

    private PublishedModel model(Map<String, Object> node) {
        Map<String, Object> config = Plain.map(node.get("config"));
        Map<String, Object> contract = Plain.map(config.get("contract"));
        boolean aliasTypes = !Objects.equals(contract.get("alias_types"), false);

        Map<String, PublishedModel.Column> columns = new LinkedHashMap<>();
        List<Constraint> constraints = new ArrayList<>();
        for (Object entry : Plain.map(node.get("columns")).values()) {
            Map<String, Object> column = Plain.map(entry);
            String name = text(column, "name");
            String type = optionalText(column, "data_type");
            columns.put(
                    lower(name),
                    new PublishedModel.Column(
                            name,
                            Objects.equals(column.get("quote"), true),
                            aliasTypes && "string".equalsIgnoreCase(type) ? "text" : type,
                            text(column, "description")));
            for (Object constraint : Plain.list(column.get("constraints"))) {
                addConstraint(constraints, Plain.map(constraint), List.of(lower(name)));
            }
        }
        for (Object constraint : Plain.list(node.get("constraints"))) {
            addConstraint(
                    constraints,
                    Plain.map(constraint),
                    lowerNames(Plain.map(constraint).get("columns")));
        }

        String access = optionalText(node, "access");
        String patch = optionalText(node, "patch_path");
        Object meta = Plain.map(config.get("meta")).isEmpty() ? node.get("meta") : config.get("meta");
        return new PublishedModel(
                text(node, "unique_id"),
                text(node, "package_name"),
                text(node, "name"),
                text(node, "alias"),
                text(node, "description"),
                optionalText(node, "version"),
                optionalText(node, "latest_version"),
                time(optionalText(node, "deprecation_date")),
                SourcePosition.of(patch == null ? text(node, "original_file_path") : patch.replaceFirst(".*://", "")),
                access == null
                        ? PublishedModel.Access.PROTECTED
                        : PublishedModel.Access.valueOf(access.toUpperCase(Locale.ROOT)),
                text(config, "materialized"),
                Objects.equals(contract.get("enforced"), true),
                columns,
                constraints,
                Plain.map(Plain.map(meta).get("varve")).get("accepted_breaks"));
    }

    private void addConstraint(List<Constraint> constraints, Map<String, Object> constraint, List<String> columns) {
        String kind = text(constraint, "type");
        if (kind.equals("not_null")) {
            columns.forEach(column -> constraints.add(Constraint.on(kind, column)));
        } else {
            constraints.add(new Constraint(
                    kind,
                    columns,
                    text(constraint, "expression").strip(),
                    target(text(constraint, "to")),
                    lowerNames(constraint.get("to_columns"))));
        }
    }

    /** dbt leaves {@code to} as written in a parsed manifest, and puts the relation there in a compiled one. */
    private String target(String to) {
        Matcher call = REFERRED_NAME.matcher(to);
        return to.isEmpty() ? to : call.matches() ? call.group(1) : namesByRelation.getOrDefault(to, to);
    }

    private static @Nullable OffsetDateTime time(@Nullable String text) {
        if (text == null) {
            return null;
        }
        var parsed = DateTimeFormatter.ISO_DATE_TIME.parseBest(text, OffsetDateTime::from, LocalDateTime::from);
        return parsed instanceof LocalDateTime local ? local.atOffset(ZoneOffset.UTC) : (OffsetDateTime) parsed;
    }

    private static List<String> lowerNames(@Nullable Object names) {
        return Plain.strings(names).stream()
                .map(name -> lower(name.replace("\"", "")))
                .toList();
    }

    private static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    private static String text(Map<String, Object> map, String key) {
        return Objects.toString(map.get(key), "");
    }

    private static @Nullable String optionalText(Map<String, Object> map, String key) {
        Object value = map.get(key);
        return value == null ? null : value.toString();
    }
}
