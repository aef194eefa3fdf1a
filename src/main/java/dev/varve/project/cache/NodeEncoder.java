package dev.varve.project.cache;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.project.manifest.Code;
import dev.varve.project.manifest.ColumnInfo;
import dev.varve.project.manifest.Constraint;
import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.Dependencies;
import dev.varve.project.manifest.Identity;
import dev.varve.project.manifest.Location;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.NodeCore;
import dev.varve.project.manifest.Properties;
import dev.varve.project.manifest.Ref;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.SourceRef;
import dev.varve.project.manifest.Version;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes models and generic tests, each record's parts in their order. {@link NodeDecoder} mirrors it. */
record NodeEncoder(Encoder out) {
    void resource(Resource resource) {
        out.flag(resource instanceof Model);
        if (resource instanceof Model model) {
            model(model);
        } else {
            test((DataTest) resource);
        }
    }

    private void model(Model model) {
        core(model.core());
        out.flag(model.contract().enforced());
        out.flag(model.contract().aliasTypes());
        out.text(model.contract().checksum());
        constraints(model.constraints());
        version(model.version());
        version(model.latestVersion());
        out.value(model.deprecationDate());
        Location pointer = model.versioning().pointer();
        out.flag(pointer != null);
        if (pointer != null) {
            location(pointer);
        }
        out.texts(model.primaryKey());
        out.value(model.timeSpine());
    }

    private void test(DataTest test) {
        DataTest.Generic generic = Objects.requireNonNull(test.generic());
        core(test.core());
        out.text(generic.name());
        out.text(generic.namespace());
        out.value(generic.arguments());
        out.text(generic.columnName());
        out.text(generic.fileKeyName());
        out.text(generic.attachedNode());
        out.text(generic.group());
    }

    private void core(NodeCore core) {
        identity(core.identity());
        code(core.code());
        out.value(core.config().values());
        out.value(core.unrenderedConfig());
        out.texts(core.tags());
        location(core.location());
        properties(core.properties());
        dependencies(core.dependsOn());
    }

    private void identity(Identity identity) {
        out.text(identity.uniqueId());
        out.text(identity.name());
        out.text(identity.packageName());
        out.text(identity.path());
        out.text(identity.originalFilePath());
        out.texts(identity.fqn());
        out.position(identity.position());
    }

    private void code(Code code) {
        out.text(code.text());
        out.text(code.language());
        out.text(code.checksum().name());
        out.text(code.checksum().checksum());
        out.position(code.start());
    }

    private void location(Location location) {
        out.text(location.database());
        out.text(location.schema());
        out.text(location.identifier());
        out.text(location.relationName());
    }

    private void properties(Properties properties) {
        out.text(properties.description());
        out.number(properties.columns().size());
        for (var column : properties.columns().entrySet()) {
            out.text(column.getKey());
            column(column.getValue());
        }
        out.texts(properties.docBlocks());
        out.text(properties.patchPath());
        SourcePosition position = properties.position();
        out.flag(position != null);
        if (position != null) {
            out.position(position);
        }
    }

    private void column(ColumnInfo column) {
        out.text(column.name());
        out.text(column.description());
        out.text(column.dataType());
        constraints(column.constraints());
        out.value(column.quote());
        out.value(column.meta());
        out.texts(column.tags());
        out.value(column.config());
        out.text(column.granularity());
        out.texts(column.docBlocks());
        out.value(column.extra());
        out.position(column.position());
    }

    private void constraints(List<Constraint> constraints) {
        out.number(constraints.size());
        for (Constraint constraint : constraints) {
            out.text(constraint.kind().name());
            out.text(constraint.name());
            out.text(constraint.expression());
            out.flag(constraint.warnUnenforced());
            out.flag(constraint.warnUnsupported());
            out.text(constraint.to());
            out.texts(constraint.toColumns());
            out.texts(constraint.columns());
            out.text(constraint.targetId());
            out.position(constraint.position());
        }
    }

    private void dependencies(Dependencies dependencies) {
        out.number(dependencies.refs().size());
        for (Ref ref : dependencies.refs()) {
            out.text(ref.name());
            out.text(ref.packageName());
            version(ref.version());
        }
        out.number(dependencies.sources().size());
        for (SourceRef source : dependencies.sources()) {
            out.text(source.sourceName());
            out.text(source.tableName());
        }
        calls(dependencies.metrics());
        calls(dependencies.functions());
        out.texts(dependencies.nodes());
        out.texts(dependencies.macros());
    }

    private void calls(List<List<String>> calls) {
        out.number(calls.size());
        for (List<String> arguments : calls) {
            out.texts(arguments);
        }
    }

    private void version(@Nullable Version version) {
        out.value(version == null ? null : version.value());
    }
}
