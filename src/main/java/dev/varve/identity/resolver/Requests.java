package dev.varve.identity.resolver;

import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.identity.IdentityErrorCode;
import dev.varve.identity.resolver.graph.Graph;
import dev.varve.identity.resolver.graph.IdentifierType;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Expressions;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The requests for erasure, staged as {@code request, id_type, id_value, erased_at}. State knows a request only by
 * its first column, a hash of the other three.
 */
final class Requests {
    /** The {@code id_type} of a request that names an id. */
    static final String ID_TYPE = "snowplow_id";

    private final Scratch scratch;
    private final String table;
    private final List<Request> all = new ArrayList<>();

    /** @param erasedAt in microseconds */
    record Request(String key, String type, String value, long erasedAt) {
        void applyTo(Graph graph) {
            if (type.equals(ID_TYPE)) {
                graph.eraseId(value, erasedAt, key);
            } else {
                graph.eraseValue(type, value, erasedAt, key);
            }
        }
    }

    /** @param select the list's rows, if the settings name one */
    Requests(Scratch scratch, ResolverSettings settings, @Nullable String select) {
        this.scratch = scratch;
        String owner = "The list of erasures " + settings.erasures();
        this.table = stage(select == null ? none() : select, owner);
        List<String> types = new ArrayList<>();
        settings.types().stream().map(IdentifierType::name).forEach(types::add);
        types.add(ID_TYPE);
        String read = "select request, id_type, id_value, erased_at from " + table + " order by erased_at, request";
        scratch.session().read(read, row -> {
            String type = row.text(1);
            String value = row.text(2);
            if (type == null || value == null || row.text(0) == null) {
                throw invalid(
                        owner + " has a row without "
                                + (type == null ? "an id_type" : value == null ? "an id_value" : "a valid erased_at"),
                        "Complete or remove the row.");
            }
            if (!types.contains(type)) {
                throw unknownType(owner, type, value, types);
            }
            all.add(new Request(Objects.requireNonNull(row.text(0)), type, value, row.number(3)));
        });
    }

    private String none() {
        Expressions sql = scratch.expressions();
        return "select %1$s as id_type, %1$s as id_value, %2$s as erased_at where false"
                .formatted(sql.text("null"), sql.noTime());
    }

    private String stage(String select, String owner) {
        Expressions sql = scratch.expressions();
        List<Column> columns = scratch.session().describe(select);
        List<String> read = new ArrayList<>();
        for (String name : List.of("id_type", "id_value", "erased_at")) {
            Column column = Layout.require(columns, name, owner, "It needs id_type, id_value and erased_at.");
            String value = scratch.dialect().quote(column.name());
            read.add(name.equals("erased_at") ? sql.micros(sql.time(value, column.type())) : sql.text(value));
        }
        return scratch.stage("requests", """
                select distinct md5(%s || '|' || id_type || '|' || id_value) as request, listed.*
                from (select %s as id_type, %s as id_value, %s as erased_at from (
                %s
                ) given) listed""", sql.text("erased_at"), read.get(0), read.get(1), read.get(2), select);
    }

    /** Where the two columns have changed places, the type is a value, which no message may show. */
    private static VarveException unknownType(String owner, String type, String value, List<String> types) {
        String known = "The types are " + String.join(", ", types) + ".";
        return types.contains(value)
                ? invalid(owner + " has a row whose id_type and id_value seem to be swapped", known)
                : invalid(owner + " has the unknown id_type '" + type + "'", Suggestions.hint(type, types, known));
    }

    private static VarveException invalid(String fault, String hint) {
        return IdentityErrorCode.IDENTITY_INVALID_SETTING.error(fault + ". Nothing was changed.", hint);
    }

    String table() {
        return table;
    }

    /** By time. */
    List<Request> all() {
        return all;
    }

    List<String> soughtIds() {
        return all.stream()
                .filter(request -> request.type().equals(ID_TYPE))
                .map(Request::value)
                .toList();
    }

    /** Stages those that no run has applied, and notes that this one will. Those no longer listed are forgotten. */
    String takeNew(Store store) {
        String applied = store.table(Part.REQUESTS);
        String fresh = scratch.stage(
                "new_requests",
                "select * from %s r where not exists (select 1 from %s a where a.request = r.request)",
                table,
                applied);
        scratch.delete(
                applied,
                "request",
                "%s a where not exists (select 1 from %s r where r.request = a.request)".formatted(applied, table));
        scratch.execute("insert into %s select request from %s", applied, fresh);
        return fresh;
    }
}
