package dev.varve.contract;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import java.util.List;
import java.util.Optional;

/** Finds the constraint for which the database refused a table, by trying each alone in a table that is not kept. */
public record RuleTrial(Contract contract, TableDefinition definition, Session session, RelationName table) {
    /** Ends the transaction that {@code refusal} spoilt. Empty where no constraint is refused in the same words. */
    public Optional<Diagnostic> explain(VarveException refusal) {
        session.rollbackAfter(refusal);
        String cause = firstLine(refusal);
        for (Rule rule : contract.rules()) {
            if (cause.equals(refusalOf(rule))) {
                return Optional.of(
                        Diagnostic.of(
                                        ContractErrorCode.CONTRACT_INVALID_CONSTRAINT,
                                        "The constraint '" + rule + "' of " + contract.owner() + " cannot be applied: "
                                                + cause)
                                .at(rule.position())
                                .withHint(
                                        rule.parent() == null
                                                ? "Nothing was changed. Its name and expression go into the table's DDL as written."
                                                : "Nothing was changed. The parent must be a table with a primary_key or unique constraint on to_columns."));
            }
        }
        return Optional.empty();
    }

    private String refusalOf(Rule rule) {
        RelationName sample = table.withIdentifier(session.dialect().suffixed(table.identifier(), "__varve_rules"));
        session.begin();
        try {
            session.execute("create table " + session.dialect().render(sample) + " " + definition.sql(List.of(rule)));
            return "";
        } catch (VarveException refusal) {
            return firstLine(refusal);
        } finally {
            session.rollback();
        }
    }

    private static String firstLine(VarveException failure) {
        return failure.diagnostic().message().lines().findFirst().orElse("");
    }
}
