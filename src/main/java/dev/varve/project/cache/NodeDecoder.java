package dev.varve.project.cache;

import dev.varve.format.Plain;
import dev.varve.project.manifest.Checksum;
import dev.varve.project.manifest.Code;
import dev.varve.project.manifest.ColumnInfo;
import dev.varve.project.manifest.Constraint;
import dev.varve.project.manifest.Contract;
import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.Dependencies;
import dev.varve.project.manifest.Identity;
import dev.varve.project.manifest.Location;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.NodeConfig;
import dev.varve.project.manifest.NodeCore;
import dev.varve.project.manifest.Properties;
import dev.varve.project.manifest.Ref;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.SourceRef;
import dev.varve.project.manifest.Version;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link NodeEncoder} wrote. */
final class NodeDecoder {
    private final Decoder in;
    private final IdentityHashMap<Map<String, Object>, NodeConfig> configs = new IdentityHashMap<>();

    NodeDecoder(Decoder in) {
        this.in = in;
    }

    Resource resource() {
        return in.flag() ? model() : test();
    }

    private Model model() {
        return new Model(
                core(),
                new Contract(in.flag(), in.flag(), in.optionalText()),
                list(NodeDecoder::constraint),
                new Model.Versioning(version(), version(), (OffsetDateTime) in.value(), in.flag() ? location() : null),
                in.texts(),
                in.value() instanceof Map<?, ?> timeSpine ? Plain.map(timeSpine) : null);
    }

    private DataTest test() {
        return new DataTest(
                core(),
                new DataTest.Generic(
                        in.text(),
                        in.optionalText(),
                        in.mapping(),
                        in.optionalText(),
                        in.text(),
                        in.optionalText(),
                        in.optionalText()));
    }

    private NodeCore core() {
        return new NodeCore(
                new Identity(in.text(), in.text(), in.text(), in.text(), in.text(), in.texts(), in.position()),
                new Code(in.text(), in.text(), new Checksum(in.text(), in.text()), in.position()),
                configs.computeIfAbsent(in.mapping(), NodeConfig::new),
                in.mapping(),
                in.texts(),
                location(),
                new Properties(in.text(), columns(), in.texts(), in.optionalText(), in.flag() ? in.position() : null),
                dependencies());
    }

    private Location location() {
        return new Location(in.optionalText(), in.text(), in.text(), in.optionalText());
    }

    private Map<String, ColumnInfo> columns() {
        int size = in.number();
        Map<String, ColumnInfo> columns = size == 0 ? Collections.emptyMap() : new LinkedHashMap<>();
        for (int i = 0; i < size; i++) {
            columns.put(in.text(), column());
        }
        return columns;
    }

    private ColumnInfo column() {
        return new ColumnInfo(
                in.text(),
                in.text(),
                in.optionalText(),
                list(NodeDecoder::constraint),
                (Boolean) in.value(),
                in.mapping(),
                in.texts(),
                in.mapping(),
                in.optionalText(),
                in.texts(),
                in.mapping(),
                in.position());
    }

    private Constraint constraint() {
        return new Constraint(
                Constraint.Kind.valueOf(in.text()),
                in.optionalText(),
                in.optionalText(),
                in.flag(),
                in.flag(),
                in.optionalText(),
                in.texts(),
                in.texts(),
                in.optionalText(),
                in.position());
    }

    private Dependencies dependencies() {
        return new Dependencies(
                list(NodeDecoder::ref),
                list(NodeDecoder::source),
                list(NodeDecoder::call),
                list(NodeDecoder::call),
                in.texts(),
                in.texts());
    }

    private Ref ref() {
        return new Ref(in.text(), in.optionalText(), version());
    }

    private SourceRef source() {
        return new SourceRef(in.text(), in.text());
    }

    private List<String> call() {
        return in.texts();
    }

    private @Nullable Version version() {
        Object value = in.value();
        return value == null ? null : new Version(value);
    }

    <T> List<T> list(Function<NodeDecoder, T> element) {
        int size = in.number();
        List<T> list = size == 0 ? Collections.emptyList() : new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            list.add(element.apply(this));
        }
        return list;
    }
}
