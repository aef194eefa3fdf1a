package dev.varve.engine.unittest;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.ErrorCode;
import dev.varve.diagnostic.VarveException;
import dev.varve.project.manifest.UnitTest;

/** Why a unit test cannot be run, as opposed to failing. */
public enum UnitTestErrorCode implements ErrorCode {
    /** An {@code input} is not a reference to something in the project, or is given twice. */
    UNIT_TEST_INVALID_INPUT,
    /** The types of an input's columns are not known, because it has not been built. */
    UNIT_TEST_INPUT_NOT_BUILT,
    /** A row names a column that its input, or the model, does not have. */
    UNIT_TEST_UNKNOWN_COLUMN;

    @Override
    public Category category() {
        return Category.PROJECT;
    }

    VarveException error(UnitTest.Fixture fixture, String message, String hint) {
        return Diagnostic.of(this, message)
                .at(fixture.position())
                .withHint(hint)
                .toException();
    }
}
