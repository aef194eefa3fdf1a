package dev.varve.contract;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.ConstraintKind;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.StoredConstraint;
import dev.varve.warehouse.WarehouseErrorCode;
import java.util.List;

/** How the constraints of a table that stays in place compare with those of its contract. */
public record StoredRules(Contract contract, Session session, RelationName table) {
    /**
     * The rules that the table plainly lacks, found without writing anything. A check counts as present if the table
     * has at least as many as the contract, since only the database can tell whether two conditions are one.
     */
    public List<Rule> missing() {
        List<StoredConstraint> stored = session.constraints().of(table);
        long storedChecks = stored.stream()
                .filter(each -> each.kind() == ConstraintKind.CHECK)
                .count();
        long checks = contract.rules().stream()
                .filter(rule -> rule.kind() == ConstraintKind.CHECK)
                .count();
        return contract.rules().stream()
                .filter(rule -> rule.kind() == ConstraintKind.CHECK
                        ? storedChecks < checks
                        : rule.kind() != null && !has(stored, rule))
                .toList();
    }

    /** Adds what the table lacks, which fails if its rows break it. Needs an open transaction. */
    public void complete(TableDefinition definition) {
        if (contract.rules().isEmpty()) {
            return;
        }
        List<StoredConstraint> stored = session.constraints().of(table);
        List<StoredConstraint> wanted = asTheDatabaseSpellsThem(definition);
        try {
            for (StoredConstraint constraint : wanted) {
                if (stored.stream()
                        .noneMatch(each -> each.definition().equals(constraint.definition())
                                && each.columns().equals(constraint.columns()))) {
                    add(constraint);
                }
            }
            for (Rule rule : contract.rules()) {
                if (rule.kind() == ConstraintKind.FOREIGN_KEY && !has(stored, rule)) {
                    session.constraints().add(table, rule.standalone());
                }
            }
        } catch (VarveException refusal) {
            throw refusal.code() == WarehouseErrorCode.CONSTRAINT_VIOLATED ? cannotAdd(refusal) : refusal;
        }
    }

    private boolean has(List<StoredConstraint> stored, Rule rule) {
        return stored.stream().anyMatch(each -> rule.resembles(each, session.dialect()));
    }

    /** Reads the rules back from an empty table. Foreign keys stay out of it, because they would lock their parents. */
    private List<StoredConstraint> asTheDatabaseSpellsThem(TableDefinition definition) {
        Dialect dialect = session.dialect();
        RelationName sample = table.withIdentifier(dialect.suffixed(table.identifier(), "__varve_rules"));
        List<Rule> rules = contract.rules().stream()
                .filter(rule -> rule.kind() != ConstraintKind.FOREIGN_KEY)
                .map(Rule::unnamed)
                .toList();
        session.execute("create table " + dialect.render(sample) + " " + definition.sql(rules));
        List<StoredConstraint> spelt = session.constraints().of(sample);
        session.execute("drop table " + dialect.render(sample));
        return spelt;
    }

    private void add(StoredConstraint constraint) {
        if (constraint.kind() == ConstraintKind.NOT_NULL) {
            session.constraints().addNotNull(table, constraint.columns().get(0));
            return;
        }
        String name = contract.rules().stream()
                .filter(rule -> rule.name() != null
                        && rule.kind() != ConstraintKind.CHECK
                        && rule.resembles(constraint, session.dialect()))
                .map(rule -> "constraint " + rule.name() + " ")
                .findFirst()
                .orElse("");
        session.constraints().add(table, name + constraint.definition());
    }

    private VarveException cannotAdd(VarveException refusal) {
        return Diagnostic.of(
                        ContractErrorCode.CONTRACT_VIOLATED,
                        "The contract of " + contract.owner()
                                + " has a constraint that its table lacks, and it cannot be added: "
                                + refusal.diagnostic().message())
                .at(contract.position())
                .withHint("Nothing was changed. Mend the new or the stored rows, or rebuild with --full-refresh.")
                .toException(refusal);
    }
}
