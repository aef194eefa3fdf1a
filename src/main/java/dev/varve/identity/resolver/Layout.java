package dev.varve.identity.resolver;

import dev.varve.diagnostic.Suggestions;
import dev.varve.identity.IdentityErrorCode;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a resolved row, other than the two of JSON, and where the source has each. Those that the resolver
 * knows by name are in lower case; the others keep the source's names and types.
 */
final class Layout {
    static final String ENTITY = "contexts_com_snowplowanalytics_snowplow_identity_2";
    static final String MERGE = "unstruct_event_com_snowplowanalytics_snowplow_identity_merge_2";
    static final List<String> TIMES = List.of("collector_tstamp", "derived_tstamp", "load_tstamp");
    static final List<String> RESERVED = List.of(
            "event_id", "app_id", "event_name", "collector_tstamp", "derived_tstamp", "load_tstamp", ENTITY, MERGE);

    private final Dialect dialect;
    private final List<Column> source;
    private final List<Field> fields = new ArrayList<>();
    private final List<Field> identifiers = new ArrayList<>();

    /**
     * One column of a resolved row.
     *
     * @param name quoted
     * @param reading SQL for its value in a row {@code s} of the source
     */
    record Field(String name, String typeName, String reading) {}

    Layout(Dialect dialect, List<Column> source, List<String> identifierColumns) {
        this.dialect = dialect;
        this.source = source;
        for (String name : List.of("event_id", "app_id")) {
            column(name);
        }
        TIMES.forEach(this::column);
        for (Column column : source) {
            Field field = fieldOf(column);
            if (field != null) {
                fields.add(field);
            }
        }
        if (find(source, "event_name").isEmpty()) {
            fields.add(new Field(dialect.quote("event_name"), textType(), "cast(null as " + textType() + ")"));
        }
        identifierColumns.forEach(name -> identifiers.add(unchanged(column(name))));
    }

    private @Nullable Field fieldOf(Column column) {
        String name = column.name().toLowerCase(Locale.ROOT);
        if (!RESERVED.contains(name) || !column.equals(column(name))) {
            return unchanged(column);
        }
        if (name.equals(ENTITY) || name.equals(MERGE)) {
            return null;
        }
        return TIMES.contains(name)
                ? new Field(dialect.quote(name), dialect.typeName(new SqlType.Timestamp(6, false)), time(name))
                : new Field(dialect.quote(name), textType(), text(name));
    }

    private String textType() {
        return dialect.translateType("varchar");
    }

    private Field unchanged(Column column) {
        String name = dialect.quote(column.name());
        return new Field(name, column.typeName(), "s." + name);
    }

    /** The column of this name, or failing that of this name in another case. */
    static Optional<Column> find(List<Column> columns, String name) {
        return columns.stream()
                .filter(column -> column.name().equals(name))
                .findFirst()
                .or(() -> columns.stream()
                        .filter(column -> column.name().equalsIgnoreCase(name))
                        .findFirst());
    }

    /** @param owner what has the columns, as the subject of a sentence */
    static Column require(List<Column> columns, String name, String owner, String hint) {
        return find(columns, name)
                .orElseThrow(() -> IdentityErrorCode.IDENTITY_MISSING_COLUMN.error(
                        owner + " has no column " + name + ".",
                        Suggestions.hint(
                                name, columns.stream().map(Column::name).toList(), hint)));
    }

    Column column(String name) {
        return require(source, name, "The events table", "The resolver reads it. It may hold nulls.");
    }

    /** SQL for a column of a source row {@code s} as text. */
    String text(String name) {
        return dialect.expressions().text("s." + dialect.quote(column(name).name()));
    }

    /** The same as a time. */
    String time(String name) {
        Column column = column(name);
        return dialect.expressions().time("s." + dialect.quote(column.name()), column.type());
    }

    List<Field> fields() {
        return fields;
    }

    /** By priority. */
    List<Field> identifiers() {
        return identifiers;
    }

    /** A select list with an item for each field. */
    String list(Function<Field, String> item) {
        return fields.stream().map(item).collect(Collectors.joining(", "));
    }

    /** A select list with an item for each identifier column, in which {@code #} stands for the column's position. */
    String eachIdentifier(String item) {
        List<String> items = new ArrayList<>();
        for (int i = 0; i < identifiers.size(); i++) {
            items.add(item.replace("#", Integer.toString(i)));
        }
        return String.join(", ", items);
    }

    /** SQL for the text of an identifier column of a row {@code s}. */
    String value(int position) {
        return dialect.expressions().text(identifiers.get(position).reading());
    }

    /** A select list of the identifier columns of a row {@code s}, as the texts {@code value_0}, {@code value_1}, …. */
    String values() {
        List<String> items = new ArrayList<>();
        for (int i = 0; i < identifiers.size(); i++) {
            items.add(value(i) + " as value_" + i);
        }
        return String.join(", ", items);
    }

    /** A select list of all that orders the copies of one event, from a row {@code s}. */
    String keys() {
        return "s.event_id, s.load_tstamp, coalesce(s.derived_tstamp, s.collector_tstamp) as event_time, "
                + dialect.expressions().text("s.app_id") + " as app_id, " + values() + ", s.collector_tstamp";
    }

    /** The order of rows with the columns of {@link #keys}. */
    String keyOrder() {
        return "load_tstamp, event_time, app_id nulls first, " + eachIdentifier("value_# nulls first")
                + ", collector_tstamp nulls first";
    }
}
