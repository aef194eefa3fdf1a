package dev.varve.project.artifact;

import dev.varve.format.Plain;
import dev.varve.project.manifest.Checksum;
import dev.varve.project.manifest.Constraint;
import dev.varve.project.manifest.Contract;
import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.Dependencies;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Operation;
import dev.varve.project.manifest.Seed;
import dev.varve.project.manifest.Snapshot;
import dev.varve.project.manifest.UserFunction;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The dictionaries of the manifest's {@code nodes} and {@code functions}. */
final class NodeDictionaries {
    private static final Contract NO_CONTRACT = new Contract(false, true, null);

    private NodeDictionaries() {}

    static Map<String, Object> of(Node node, @Nullable Compilation compilation) {
        Map<String, Object> dictionary = common(node, compilation);
        if (node instanceof Seed seed) {
            dictionary.put("root_path", seed.rootPath().toString());
            dictionary.put("depends_on", Plain.mapOf("macros", seed.dependsOn().macros()));
            return dictionary;
        }
        putCode(dictionary, node, compilation);
        if (node instanceof Model model) {
            putModel(dictionary, model);
        } else if (node instanceof DataTest test && test.generic() != null) {
            putGeneric(dictionary, test.generic());
        } else if (node instanceof UserFunction function) {
            putSignature(dictionary, function);
        } else if (node instanceof Operation operation) {
            dictionary.put("index", (long) operation.index());
        }
        return dictionary;
    }

    private static Map<String, Object> common(Node node, @Nullable Compilation compilation) {
        Checksum checksum = node.code().checksum();
        Map<String, Object> dictionary = new LinkedHashMap<>(64);
        dictionary.put("database", node.database());
        dictionary.put("schema", node.schema());
        DictionaryParts.putIdentity(dictionary, node);
        dictionary.put("alias", node.alias());
        dictionary.put("checksum", Plain.mapOf("name", checksum.name(), "checksum", checksum.checksum()));
        dictionary.put("config", node.config().values());
        dictionary.put("tags", node.tags());
        dictionary.put("description", node.description());
        dictionary.put("columns", DictionaryParts.columns(node.columns()));
        dictionary.put("meta", node.meta());
        dictionary.put("group", node.group());
        dictionary.put("docs", DictionaryParts.docs(node));
        dictionary.put("patch_path", node.properties().patchPath());
        dictionary.put("build_path", compilation == null ? null : compilation.buildPath());
        dictionary.put("unrendered_config", node.unrenderedConfig());
        dictionary.put("created_at", DictionaryParts.createdAt());
        dictionary.put("relation_name", node.relationName());
        dictionary.put("raw_code", node.rawCode());
        dictionary.put("doc_blocks", node.properties().docBlocks());
        return dictionary;
    }

    private static void putCode(Map<String, Object> dictionary, Node node, @Nullable Compilation compilation) {
        Dependencies dependencies = node.dependsOn();
        dictionary.put("language", node.code().language());
        dictionary.put("refs", DictionaryParts.refs(dependencies));
        dictionary.put("sources", DictionaryParts.sources(dependencies));
        dictionary.put("metrics", dependencies.metrics());
        dictionary.put("functions", dependencies.functions());
        dictionary.put("depends_on", DictionaryParts.dependsOn(dependencies));
        dictionary.put("compiled_path", compilation == null ? null : compilation.compiledPath());
        if (compilation != null) {
            List<Object> ctes = new ArrayList<>();
            for (Map.Entry<String, String> cte : compilation.injectedCtes().entrySet()) {
                ctes.add(Plain.mapOf("id", cte.getKey(), "sql", cte.getValue()));
            }
            dictionary.put("compiled", true);
            dictionary.put("compiled_code", compilation.code());
            dictionary.put("extra_ctes_injected", true);
            dictionary.put("extra_ctes", ctes);
        }
        Contract contract = contractOf(node);
        Map<String, Object> promise =
                Plain.mapOf("enforced", contract.enforced(), "alias_types", contract.aliasTypes());
        promise.put("checksum", contract.checksum());
        dictionary.put("contract", promise);
    }

    private static Contract contractOf(Node node) {
        if (node instanceof Model model) {
            return model.contract();
        }
        return node instanceof Snapshot snapshot ? snapshot.contract() : NO_CONTRACT;
    }

    private static void putModel(Map<String, Object> dictionary, Model model) {
        List<Object> constraints = new ArrayList<>();
        for (Constraint constraint : model.constraints()) {
            Map<String, Object> entry = DictionaryParts.constraint(constraint);
            entry.put("columns", constraint.columns());
            constraints.add(entry);
        }
        dictionary.put("access", model.access().key());
        dictionary.put("constraints", constraints);
        dictionary.put("version", DictionaryParts.version(model.version()));
        dictionary.put("latest_version", DictionaryParts.version(model.latestVersion()));
        dictionary.put("deprecation_date", model.deprecationDate());
        dictionary.put("primary_key", model.primaryKey());
        dictionary.put("time_spine", model.timeSpine());
    }

    private static void putSignature(Map<String, Object> dictionary, UserFunction function) {
        List<Object> arguments = new ArrayList<>();
        for (UserFunction.Argument argument : function.arguments()) {
            arguments.add(Plain.mapOf(
                    "name",
                    argument.name(),
                    "data_type",
                    argument.dataType(),
                    "description",
                    argument.description(),
                    "default_value",
                    argument.defaultValue()));
        }
        UserFunction.Result result = function.returns();
        dictionary.put("arguments", arguments);
        dictionary.put("returns", Plain.mapOf("data_type", result.dataType(), "description", result.description()));
    }

    private static void putGeneric(Map<String, Object> dictionary, DataTest.Generic generic) {
        dictionary.put("column_name", generic.columnName());
        dictionary.put("file_key_name", generic.fileKeyName());
        dictionary.put("attached_node", generic.attachedNode());
        dictionary.put(
                "test_metadata",
                Plain.mapOf("name", generic.name(), "kwargs", generic.arguments(), "namespace", generic.namespace()));
    }
}
