package dev.varve.project.parse;

import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.manifest.Identity;
import dev.varve.project.manifest.NodeConfig;

/** Completes the config of a data test. */
final class TestSettings {
    private TestSettings() {}

    /** Checks the severity, and makes the two ways to store failures agree. {@code store_failures_as} wins. */
    static NodeConfig finish(Identity test, Configs.Resolved resolved) {
        NodeConfig config = resolved.config();
        String severity = config.string("severity");
        if (!"warn".equalsIgnoreCase(severity) && !"error".equalsIgnoreCase(severity)) {
            throw ProjectErrorCode.INVALID_TEST.error(
                    resolved.position("severity", test.position()),
                    "The severity of test '" + test.name() + "' cannot be '" + severity + "'",
                    "Use warn or error.");
        }
        String storeAs = config.string("store_failures_as");
        Boolean store = config.optionalFlag("store_failures");
        if (storeAs != null) {
            return config.with("store_failures", !storeAs.equals("ephemeral"));
        }
        return store == null ? config : config.with("store_failures_as", store ? "table" : "ephemeral");
    }
}
