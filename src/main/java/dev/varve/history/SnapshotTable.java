package dev.varve.history;

import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.RelationName;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot's table and its archive, read in one shape. A dry run reads them in the shape that they would be given.
 *
 * <p>Queries of versions give the payload, the key's parts, each meta column under its {@link MetaColumn#alias},
 * {@code varve__archived} and {@code varve__row}, which picks the row out of its table until that is next changed.
 *
 * @param marker the end of an open version as text, or null for null
 * @param rowId the tables' hidden column of row ids, if they have one
 */
record SnapshotTable(
        Workspace workspace,
        Rules rules,
        Shape shape,
        StoredTable main,
        StoredTable archive,
        @Nullable String marker,
        @Nullable String rowId) {
    static final String ARCHIVE_SUFFIX = "_archive";

    /** The one column that an archive has besides its table's. */
    static final String ARCHIVED_AT = "varve_archived_at";

    static RelationName archiveName(Dialect dialect, RelationName table) {
        return table.withIdentifier(dialect.suffixed(table.identifier(), ARCHIVE_SUFFIX));
    }

    static Column archivedAt(Dialect dialect) {
        return Shape.column(dialect, ARCHIVED_AT, dialect.parseType("timestamp"));
    }

    static SnapshotTable of(StoredTable main, Rules rules) {
        return of(main, Shape.of(main.workspace().dialect(), main.name().toString(), main.columns(), rules), rules);
    }

    static SnapshotTable of(StoredTable main, Shape shape, Rules rules) {
        Workspace workspace = main.workspace();
        StoredTable archive = StoredTable.read(workspace, archiveName(workspace.dialect(), main.name()));
        if (archive.exists() && !isArchiveOf(archive, shape)) {
            archive = new StoredTable(workspace, archive.name(), List.of());
        }
        return new SnapshotTable(workspace, rules, shape, main, archive, null, rowId(main, archive)).withShape(shape);
    }

    /** Something else may have the archive's name, even a view of the table or another snapshot. */
    private static boolean isArchiveOf(StoredTable candidate, Shape shape) {
        return candidate.column(shape.column(MetaColumn.ID)).isPresent()
                && candidate.column(archivedAt(candidate.workspace().dialect())).isPresent();
    }

    SnapshotTable withShape(Shape other) {
        String expression = rules.endMarker();
        String value = expression == null
                ? null
                : workspace
                        .first("select " + terms().text(Sql.cast(Sql.enclosed(expression), other.end())))
                        .textOrNull(0);
        return new SnapshotTable(workspace, rules, other, main, archive, value, rowId);
    }

    SnapshotTable withTables(StoredTable otherMain, StoredTable otherArchive) {
        return new SnapshotTable(workspace, rules, shape, otherMain, otherArchive, marker, rowId);
    }

    /** Gives the tables the shape in which they are read. */
    SnapshotTable reshaped() {
        return withTables(reshaped(main), archive.exists() ? reshaped(archive) : archive);
    }

    /** Where runs are to keep a flag that the table lacks, no stored version has it set. */
    StoredTable reshaped(StoredTable target) {
        if (!rules.keepsFlag()
                || !shape.has(MetaColumn.IS_DELETED)
                || target.column(shape.column(MetaColumn.IS_DELETED)).isPresent()) {
            return target.holding(shape.columns());
        }
        workspace.addFilled(target, shape.column(MetaColumn.IS_DELETED), "'False'");
        return StoredTable.read(workspace, target.name()).holding(shape.columns());
    }

    Terms terms() {
        return workspace.terms();
    }

    Keys keys() {
        return new Keys(workspace, rules.key());
    }

    /** The main table, and the archive if there is one. */
    List<StoredTable> tables() {
        return archive.exists() ? List.of(main, archive) : List.of(main);
    }

    String name(MetaColumn role) {
        return workspace.quote(shape.column(role));
    }

    /** An end, given as text, as a constant. */
    String end(@Nullable String text) {
        return Sql.cast(workspace.literal(text), shape.end());
    }

    /** The stored end of an open version. */
    String openEnd() {
        return end(marker);
    }

    /** Whether a version is open, going by null and the configured marker alone. */
    String isOpen() {
        return isOpen(marker);
    }

    String isOpen(@Nullable String withMarker) {
        return withMarker == null
                ? "varve__end is null"
                : "(varve__end is null or varve__end = " + end(withMarker) + ")";
    }

    /** Whether a version only records a deletion. Under {@code flag_deleted} a closed, flagged version is a real one. */
    String isDeletionRecord() {
        if (!shape.has(MetaColumn.IS_DELETED)) {
            return "false";
        }
        String flagged = terms().isSet("varve__flag");
        return rules.settings().flagDeleted() ? "(" + flagged + " and " + isOpen() + ")" : flagged;
    }

    /** The versions in the main table. */
    String versions() {
        return versions(main);
    }

    /** The versions in both tables. */
    String allVersions() {
        return archive.exists()
                ? "(select * from " + versions(main) + " kept union all select * from " + versions(archive) + " moved)"
                : versions(main);
    }

    String versions(StoredTable table) {
        Optional<String> own = visibleRowId();
        List<String> inner = new ArrayList<>(table.readAs(shape.columns()));
        own.ifPresent(column -> inner.add(column + " as varve__row"));
        List<String> outer = new ArrayList<>(keys().projection());
        for (MetaColumn role : MetaColumn.values()) {
            outer.add(read(role) + " as " + role.alias());
        }
        outer.add(isArchive(table) + " as varve__archived");
        if (own.isEmpty()) {
            outer.add(address("") + " as varve__row");
        }
        return "(select *, %s from (select %s%s) stored)".formatted(Sql.list(outer), Sql.list(inner), table.from());
    }

    boolean isArchive(StoredTable table) {
        return !table.name().equals(main.name());
    }

    private String read(MetaColumn role) {
        if (shape.has(role)) {
            return name(role);
        }
        return role == MetaColumn.UPDATED_AT ? Sql.cast("null", shape.start()) : terms().text("null");
    }

    /** What {@code varve__row} is, in a statement that calls the table {@code qualifier}: an alias and a dot. */
    String address(String qualifier) {
        Optional<String> own = visibleRowId();
        if (own.isPresent()) {
            return qualifier + own.get();
        }
        return workspace.address(
                rules.key(),
                qualifier + name(MetaColumn.ID),
                qualifier + name(MetaColumn.VALID_FROM),
                qualifier + name(MetaColumn.VALID_TO));
    }

    /** Whether a row of one of the tables is among versions that were read since it was last changed. */
    String isAmong(String qualifier, StoredTable target, String versions) {
        return "%s in (select varve__row from %s listed where varve__archived = %s)"
                .formatted(address(qualifier), versions, isArchive(target));
    }

    /** The warehouse's own row id, unless one of the tables lacks it. */
    private static @Nullable String rowId(StoredTable main, StoredTable archive) {
        Workspace workspace = main.workspace();
        if (!main.exists()
                || (archive.exists()
                        && workspace.catalog().rowIdColumn(archive.name()).isEmpty())) {
            return null;
        }
        return workspace.catalog().rowIdColumn(main.name()).orElse(null);
    }

    /** Whether {@code varve__row} is a number that never falls for a row while the transaction lasts. */
    boolean hasOrderedRows() {
        return workspace.dialect().supports(Ability.ORDERED_ROW_IDS)
                && visibleRowId().isPresent();
    }

    /** A column of the same name hides it. */
    private Optional<String> visibleRowId() {
        return Optional.ofNullable(rowId)
                .filter(column -> Sql.referredTo(workspace.dialect(), shape.columns(), column)
                        .isEmpty());
    }

    /** Rows that have these payload columns and every meta column's alias, as one of the tables stores them. */
    Writes.Insertion insertion(StoredTable target, List<Column> payload, String rows) {
        List<String> names = new ArrayList<>(workspace.quote("", payload));
        List<String> values = new ArrayList<>(names);
        shape.meta().forEach((role, column) -> {
            names.add(workspace.quote(column));
            values.add(Reshaping.holdsAnything(column) ? role.alias() : Sql.cast(role.alias(), column));
        });
        if (isArchive(target)) {
            names.add(ARCHIVED_AT);
            values.add(RunTime.WALL_CLOCK);
        }
        return new Writes.Insertion(names, values, rows);
    }
}
