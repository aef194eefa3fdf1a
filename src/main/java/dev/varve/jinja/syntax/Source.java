package dev.varve.jinja.syntax;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.ErrorCode;
import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.VarveException;
import dev.varve.jinja.TemplateErrorCode;
import org.jspecify.annotations.Nullable;

/**
 * The text of a template and where it came from. Tokens and nodes count lines from the start of this text.
 *
 * @param firstLine the line of the file on which the text begins, or 0 if that is not known
 */
public record Source(String file, String text, int firstLine) {
    public int lineInFile(int line) {
        return firstLine == 0 ? 0 : firstLine + line - 1;
    }

    public SourcePosition position(int line) {
        return new SourcePosition(
                file, lineInFile(line), SourcePosition.of(file, line, text).excerpt());
    }

    VarveException error(int line, String message, @Nullable String hint) {
        return error(TemplateErrorCode.TEMPLATE_SYNTAX, line, message, hint);
    }

    VarveException error(ErrorCode code, int line, String message, @Nullable String hint) {
        return Diagnostic.of(code, message).at(position(line)).withHint(hint).toException();
    }
}
