package dev.varve.project.parse;

import dev.varve.project.NodeRenderer;
import dev.varve.project.manifest.Analysis;
import dev.varve.project.manifest.Code;
import dev.varve.project.manifest.Contract;
import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.Identity;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.NodeConfig;
import dev.varve.project.manifest.NodeCore;
import dev.varve.project.manifest.ResourceType;
import dev.varve.project.manifest.Seed;
import dev.varve.project.manifest.Snapshot;
import dev.varve.project.manifest.UserFunction;
import java.util.List;

/**
 * A node that has been found, and perhaps rendered, before its properties are applied.
 *
 * @param calls what its code called
 * @param config from dbt_project.yml and those calls
 */
record Draft(
        ResourceType type,
        ProjectFile file,
        Identity identity,
        Code code,
        NodeRenderer.Capture calls,
        NodeConfig config) {
    static final NodeRenderer.Capture NO_CALLS =
            new NodeRenderer.Capture(List.of(), List.of(), List.of(), List.of(), List.of(), List.of());

    Draft(ResourceType type, ProjectFile file, Identity identity, Code code) {
        this(type, file, identity, code, NO_CALLS, NodeConfig.EMPTY);
    }

    Draft with(NodeRenderer.Capture calls, NodeConfig config) {
        return new Draft(type, file, identity, code, calls, config);
    }

    List<Configs.Layer> callLayers(NodeRenderer.Capture calls) {
        return ConfigCalls.layers(calls.configCalls(), Wording.of(type, identity.name()), code);
    }

    /** A node of this draft's kind that has only the common parts. */
    Node node(NodeCore core) {
        Contract contract = Contracts.declared(core.config());
        return switch (type) {
            case MODEL -> new Model(core, contract, List.of(), Model.Versioning.NONE, List.of(), null);
            case SEED -> new Seed(core, file.project().root(), List.of());
            case SNAPSHOT -> new Snapshot(core, contract, List.of(), null);
            case TEST -> new DataTest(core, null);
            case ANALYSIS -> new Analysis(core);
            case FUNCTION -> new UserFunction(core, List.of(), UserFunction.Result.UNDECLARED);
            case OPERATION -> DraftReader.operation(core);
            default -> throw new IllegalStateException(type + " is not a kind of node");
        };
    }
}
