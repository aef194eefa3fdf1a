package dev.varve.project.select;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.project.artifact.Masking;
import dev.varve.project.artifact.PreviousState;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What selection needs to know beyond the graph.
 *
 * @param selectors the definitions that {@code selector:} names
 * @param state the folder of {@code --state}
 * @param current the target folder, whose sources.json {@code source_status} compares with the state's
 * @param compareUnrendered whether a source's database and schema are compared as written, not as rendered
 * @param masking what Varve did to the secrets in a manifest that it wrote
 * @param warnings takes each warning with dbt's name for it, and may throw it as an error
 * @param checkContracts is called once if the selection compares contracts with the state, and may throw
 */
public record SelectionContext(
        Path projectRoot,
        Selectors selectors,
        @Nullable PreviousState state,
        PreviousState current,
        boolean compareUnrendered,
        Masking masking,
        BiConsumer<String, Diagnostic> warnings,
        Consumer<PreviousState> checkContracts) {

    PreviousState stateFor(Criterion criterion) {
        if (state == null) {
            throw Diagnostic.of(
                            SelectionErrorCode.SELECTION_NEEDS_STATE,
                            "'" + Keywords.spelling(criterion.method()) + ":" + criterion.text()
                                    + "' needs the artifacts of an earlier run.")
                    .withHint("Name their folder with --state or DBT_STATE.")
                    .toException();
        }
        return state;
    }
}
