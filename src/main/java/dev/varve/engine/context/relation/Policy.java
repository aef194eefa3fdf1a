package dev.varve.engine.context.relation;

import dev.varve.format.Plain;
import dev.varve.jinja.Values;
import dev.varve.project.manifest.Quoting;
import dev.varve.warehouse.Dialect;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A yes or no for each part of a name: whether it is written at all, or whether it is quoted. */
record Policy(boolean database, boolean schema, boolean identifier) {
    static final Policy ALL = new Policy(true, true, true);

    /** What a warehouse quotes unless a project says otherwise. */
    static Policy quotedBy(Dialect dialect) {
        return dialect.quotesByDefault() ? ALL : new Policy(false, false, false);
    }

    static Policy of(Dialect dialect, Quoting quoting) {
        return quotedBy(dialect).with(quoting.database(), quoting.schema(), quoting.identifier());
    }

    Policy with(Map<String, ?> choices) {
        return with(choices.get("database"), choices.get("schema"), choices.get("identifier"));
    }

    /** A null leaves that choice as it is. */
    Policy with(@Nullable Object database, @Nullable Object schema, @Nullable Object identifier) {
        return new Policy(
                database == null ? this.database : Values.isTrue(database),
                schema == null ? this.schema : Values.isTrue(schema),
                identifier == null ? this.identifier : Values.isTrue(identifier));
    }

    Map<String, Object> toMap() {
        return Plain.mapOf("database", database, "schema", schema, "identifier", identifier);
    }
}
