package dev.varve.project.select;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.Suggestions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** Reads the words of the selection language that come from a closed list. */
final class Keywords {
    private Keywords() {}

    static String spelling(Enum<?> keyword) {
        return keyword.name().toLowerCase(Locale.ROOT);
    }

    /** The choice that is spelt so. {@code kind} ends the sentence "'x' is not …". */
    static <E extends Enum<E>> E parse(String word, E[] choices, SelectionErrorCode code, String kind) {
        List<String> known = new ArrayList<>();
        for (E choice : choices) {
            if (spelling(choice).equals(word)) {
                return choice;
            }
            known.add(spelling(choice));
        }
        throw unknown(word, known, code, kind).toException();
    }

    static Diagnostic unknown(String word, Collection<String> known, SelectionErrorCode code, String kind) {
        return Diagnostic.of(code, "'" + word + "' is not " + kind + ".")
                .withHint(Suggestions.hint(word, known, "Choose from " + String.join(", ", known) + "."));
    }
}
