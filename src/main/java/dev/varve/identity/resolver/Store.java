package dev.varve.identity.resolver;

import dev.varve.diagnostic.VarveException;
import dev.varve.identity.IdentityErrorCode;
import dev.varve.identity.Settings;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.QueryResult;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.SqlType;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The table of resolved events and the tables of state beside it: making them, and checking that they can be resumed. */
final class Store {
    private static final long FORMAT = 1;
    private static final String REBUILD = "Rebuild with --full-refresh --select package:snowplow_identities.";

    private final Scratch scratch;
    private final Dialect dialect;
    private final RelationName target;
    private final Resolver.Tables tables;

    /**
     * How far the runs so far have come.
     *
     * @param lastLoad the greatest {@code load_tstamp} read, which the mark is until that lies in the future
     */
    record Progress(@Nullable LocalDateTime mark, @Nullable LocalDateTime lastLoad, long nextNumber) {
        static final Progress NONE = new Progress(null, null, 1);
    }

    Store(Scratch scratch, RelationName target, Resolver.Tables tables) {
        this.scratch = scratch;
        this.dialect = scratch.dialect();
        this.target = target;
        this.tables = tables;
    }

    RelationName name(Part part) {
        return target.withIdentifier(dialect.suffixed(target.identifier(), part.suffix()));
    }

    String table(Part part) {
        return dialect.render(name(part));
    }

    String events() {
        return dialect.render(target);
    }

    /** Where to resume. It is empty where there are no resolved events, whatever state is left of earlier ones. */
    Optional<Progress> open(Settings settings) {
        if (!scratch.bench().holds(target)) {
            return Optional.empty();
        }
        require(Part.PROGRESS);
        QueryResult stored = scratch.session().query("select * from " + table(Part.PROGRESS));
        if (stored.rows().size() != 1) {
            throw missing(Part.PROGRESS);
        }
        List<@Nullable Object> row = stored.rows().get(0);
        if (!Long.valueOf(FORMAT).equals(row.get(0))) {
            throw IdentityErrorCode.IDENTITY_NEWER_FORMAT.error(
                    "The resolver's state has format " + row.get(0) + ", and this Varve knows format " + FORMAT + ".",
                    "Upgrade Varve. " + REBUILD.replace("Rebuild", "Or rebuild"));
        }
        settings.requireUnchanged(String.valueOf(row.get(1)));
        for (Part part : Part.values()) {
            require(part);
        }
        return Optional.of(new Progress(
                (LocalDateTime) row.get(2), (LocalDateTime) row.get(3), Long.parseLong(String.valueOf(row.get(4)))));
    }

    /** Replaces all the tables with empty ones. */
    void create(Layout layout, Batch batch) {
        replace(
                target,
                "%1$s, %2$s as %3$s, %2$s as %4$s from %5$s"
                        .formatted(
                                layout.list(Layout.Field::name),
                                scratch.expressions().text("null"),
                                Layout.ENTITY,
                                Layout.MERGE,
                                batch.table()));
        for (Part part : Part.values()) {
            replace(name(part), part.shape(layout, scratch.expressions()));
        }
        correctAll();
    }

    /** Has the six tables read every row again. */
    void correctAll() {
        scratch.execute("insert into %s values (null)", table(Part.CORRECTIONS));
    }

    /** The tables that a run must leave in step with each other. Corrections are for another model to clear. */
    List<RelationName> inStep() {
        return Stream.concat(
                        Stream.of(target),
                        Stream.of(Part.values())
                                .filter(part -> part != Part.CORRECTIONS)
                                .map(this::name))
                .toList();
    }

    /** Filling the tables first is quicker than keeping their indexes up. */
    void index() {
        for (String key : List.of("event_id", "load_tstamp", Payloads.idSql())) {
            scratch.index(events(), key);
        }
        scratch.analyze(events());
        scratch.indexLongText(table(Part.LINKS), "id_value");
        for (Part part : Part.values()) {
            part.keys().forEach(key -> scratch.index(table(part), key));
            scratch.analyze(table(part));
        }
    }

    /** Adds the columns that the source has gained. One that it has lost stays, and is null in new rows. */
    void follow(Layout layout) {
        Map<String, Column> stored = new HashMap<>();
        for (Column column : scratch.session().catalog().columns(target)) {
            stored.put(dialect.identifierKey(dialect.quote(column.name()), true), column);
        }
        for (Layout.Field field : layout.fields()) {
            Column column = stored.get(dialect.identifierKey(field.name(), true));
            SqlType type = dialect.parseType(field.typeName());
            if (column == null) {
                scratch.execute("alter table %s add column %s %s", events(), field.name(), field.typeName());
            } else if (!column.type().holds(type)) {
                throw IdentityErrorCode.IDENTITY_SETTING_CHANGED.error(
                        "The column " + column.name() + " of the events table is now " + field.typeName()
                                + ", and was resolved as " + column.typeName() + ". Nothing was changed.",
                        REBUILD);
            }
        }
    }

    void save(Progress progress, Settings settings) {
        scratch.bench()
                .overwrite(
                        table(Part.PROGRESS),
                        "values (%s, %s, %s, %s, %s)"
                                .formatted(
                                        FORMAT,
                                        dialect.literal(settings.fingerprint()),
                                        dialect.literal(progress.mark()),
                                        dialect.literal(progress.lastLoad()),
                                        progress.nextNumber()));
    }

    private void replace(RelationName name, String shape) {
        tables.replacing(name);
        scratch.bench().recreate(name, "select " + shape + " where false", null, null);
        tables.created(new Relation(name, RelationKind.TABLE));
    }

    private void require(Part part) {
        if (!scratch.bench().holds(name(part))) {
            throw missing(part);
        }
    }

    private VarveException missing(Part part) {
        return IdentityErrorCode.IDENTITY_STATE_MISSING.error(
                "The resolver cannot resume, because its state in " + name(part) + " is gone.", REBUILD);
    }
}
