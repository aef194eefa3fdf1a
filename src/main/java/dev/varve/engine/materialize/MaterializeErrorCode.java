package dev.varve.engine.materialize;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.ErrorCode;
import dev.varve.diagnostic.VarveException;

/** The ways in which a node can fail to be built, other than in a template or in the database. */
public enum MaterializeErrorCode implements ErrorCode {
    /** No materialization has that name. */
    UNKNOWN_MATERIALIZATION,
    /** Two packages define a materialization, and nothing says which one is meant. */
    AMBIGUOUS_MATERIALIZATION,
    /** A materialization written in Jinja did not run or return what it has to. */
    INVALID_MATERIALIZATION,
    /** A setting that only the materialization can judge has a value that it cannot use. */
    INVALID_SETTING,
    /** A materialized view differs from its config, and {@code on_configuration_change} is {@code fail}. */
    CONFIGURATION_CHANGED,
    /** A test's query did not give one row with a count and two truth values. */
    INVALID_TEST_RESULT,
    /** The node's name is held by a table with snapshot history. */
    SNAPSHOT_PROTECTED;

    @Override
    public Category category() {
        return Category.PROJECT;
    }

    VarveException error(String message, String hint) {
        return Diagnostic.of(this, message).withHint(hint).toException();
    }
}
