package dev.varve.jinja.builtin;

import dev.varve.jinja.Parameters;
import dev.varve.jinja.python.Errors;
import dev.varve.jinja.python.Strings;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.StringJoiner;

/** The wordwrap filter. */
final class WordWrap {
    private static final String AT_SPACES = "(?<=\\s)(?=\\S)|(?<=\\S)(?=\\s)";
    private static final String AT_HYPHENS = "|(?<=\\p{L}\\p{L}-|\\p{L}-\\p{L}-)(?=\\p{L}-?\\p{L})";

    private final int width;
    private final boolean breakLongWords;
    private final boolean breakOnHyphens;

    private WordWrap(Parameters given) {
        this.width = (int) Math.min(Integer.MAX_VALUE, given.integer("width", 79));
        this.breakLongWords = given.flag("break_long_words", true);
        this.breakOnHyphens = given.flag("break_on_hyphens", true);
        if (width <= 0) {
            throw Errors.value("The width of wordwrap must be positive");
        }
    }

    static String wrap(String text, Parameters given) {
        WordWrap wrapper = new WordWrap(given);
        String separator = given.string("wrapstring", "\n");
        StringJoiner wrapped = new StringJoiner(separator);
        for (String paragraph : Strings.lines(text, false)) {
            wrapped.add(String.join(separator, wrapper.lines(paragraph)));
        }
        return wrapped.toString();
    }

    private List<String> lines(String paragraph) {
        Deque<String> chunks =
                new ArrayDeque<>(List.of(paragraph.split(breakOnHyphens ? AT_SPACES + AT_HYPHENS : AT_SPACES)));
        List<String> lines = new ArrayList<>();
        while (!chunks.isEmpty()) {
            if (!lines.isEmpty() && chunks.getFirst().isBlank()) {
                chunks.removeFirst();
            }
            String line = nextLine(chunks);
            if (!line.isEmpty()) {
                lines.add(line);
            }
        }
        return lines;
    }

    private String nextLine(Deque<String> chunks) {
        List<String> line = new ArrayList<>();
        int room = width;
        while (!chunks.isEmpty() && Strings.length(chunks.getFirst()) <= room) {
            room -= Strings.length(chunks.getFirst());
            line.add(chunks.removeFirst());
        }
        if (!chunks.isEmpty() && Strings.length(chunks.getFirst()) > width && (breakLongWords || line.isEmpty())) {
            String word = chunks.removeFirst();
            int cut = breakLongWords ? cut(word, Strings.offset(word, room)) : word.length();
            line.add(word.substring(0, cut));
            if (cut < word.length()) {
                chunks.addFirst(word.substring(cut));
            }
        }
        if (!line.isEmpty() && line.get(line.size() - 1).isBlank()) {
            line.remove(line.size() - 1);
        }
        return String.join("", line);
    }

    private int cut(String word, int room) {
        int hyphen = breakOnHyphens ? word.lastIndexOf('-', room - 1) : -1;
        return hyphen > 0 && !word.substring(0, hyphen).replace("-", "").isEmpty() ? hyphen + 1 : room;
    }
}
