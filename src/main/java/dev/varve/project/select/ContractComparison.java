package dev.varve.project.select;

import dev.varve.project.manifest.Model;

/** {@code state:modified.contract}: whether a model promises something else than it did. */
final class ContractComparison {
    private ContractComparison() {}

    static boolean changed(Revision revision) {
        if (!(revision.resource() instanceof Model model)) {
            return false;
        }
        Revision contract = revision.within("contract");
        boolean wasEnforced = Boolean.TRUE.equals(contract.before().get("enforced"));
        return wasEnforced != model.contract().enforced() || (wasEnforced && contract.differsIn("checksum"));
    }
}
