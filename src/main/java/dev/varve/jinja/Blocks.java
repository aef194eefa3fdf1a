package dev.varve.jinja;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.VarveException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the top-level blocks of a file without parsing what is inside them. */
public final class Blocks {
    private final String file;
    private final String source;
    private final Set<String> kinds;
    private final List<Block> blocks = new ArrayList<>();
    private final Deque<Tag> controlFlow = new ArrayDeque<>();
    private @Nullable Tag open;
    private int position;
    private int countedTo;
    private int countedLines = 1;

    /** {@code start} and {@code end} take in the whitespace that the tag strips; {@code inside} follows the keyword. */
    private record Tag(String keyword, String inside, int start, int end, int line) {}

    private Blocks(String file, String source, Set<String> kinds) {
        this.file = file;
        this.source = source;
        this.kinds = kinds;
    }

    /** The blocks of the given kinds ({@code macro}, {@code docs}, …), in order. Everything else is passed over. */
    public static List<Block> scan(String file, String source, Set<String> kinds) {
        return new Blocks(file, source, kinds).scan();
    }

    private List<Block> scan() {
        for (Tag tag = nextTag(); tag != null; tag = nextTag()) {
            trackControlFlow(tag);
            if (kinds.contains(tag.keyword())) {
                begin(tag);
            } else if (open != null && tag.keyword().equals("end" + open.keyword())) {
                blocks.add(block(open, tag));
                open = null;
            }
        }
        if (open != null) {
            throw unclosed(open);
        }
        return blocks;
    }

    private void trackControlFlow(Tag tag) {
        switch (tag.keyword()) {
            case "if", "for" -> controlFlow.push(tag);
            case "endif", "endfor" -> {
                Tag opener = controlFlow.poll();
                if (opener == null) {
                    throw error(tag.line(), "This {% " + tag.keyword() + " %} closes nothing", "Remove it.");
                }
                if (!tag.keyword().endsWith(opener.keyword())) {
                    throw unclosed(opener);
                }
            }
            default -> {}
        }
    }

    private void begin(Tag tag) {
        Tag enclosing = controlFlow.peek();
        if (enclosing != null) {
            throw error(
                    tag.line(),
                    "A " + tag.keyword() + " block cannot be inside the {% " + enclosing.keyword() + " %} of line "
                            + enclosing.line(),
                    "Move it to the top level, or add the missing {% end" + enclosing.keyword() + " %}.");
        }
        if (open != null) {
            throw unclosed(open);
        }
        open = tag;
    }

    private Block block(Tag opening, Tag closing) {
        String inside = opening.inside().strip();
        int nameEnd = endOfName(inside, 0);
        if (nameEnd == 0 || Character.isDigit(inside.charAt(0))) {
            throw error(
                    opening.line(),
                    "This " + opening.keyword() + " block has no valid name",
                    "A name is made of letters, digits and underscores, and does not begin with a digit.");
        }
        int bodyLine = opening.line() + newlines(source.indexOf("{%", opening.start()), opening.end());
        return new Block(
                file,
                opening.keyword(),
                inside.substring(0, nameEnd),
                inside.substring(nameEnd).strip(),
                source.substring(opening.end(), closing.start()),
                source.substring(opening.start(), closing.end()),
                opening.line(),
                bodyLine);
    }

    private @Nullable Tag nextTag() {
        int brace = source.indexOf('{', position);
        for (; brace >= 0 && brace + 1 < source.length(); brace = source.indexOf('{', Math.max(position, brace + 1))) {
            switch (source.charAt(brace + 1)) {
                case '#' -> {
                    int end = source.indexOf("#}", brace + 2);
                    if (end < 0) {
                        throw error(lineAt(brace), "This comment is never closed", "End it with #}.");
                    }
                    position = end + 2;
                }
                case '{' -> position = closing(brace, "}}") + 2;
                case '%' -> {
                    Tag tag = tagAt(brace);
                    if (tag != null && tag.keyword().equals("raw")) {
                        skipRaw(tag);
                    } else if (tag != null) {
                        return tag;
                    }
                }
                default -> {}
            }
        }
        return null;
    }

    private @Nullable Tag tagAt(int brace) {
        int keywordStart = keywordStart(brace);
        int keywordEnd = endOfName(source, keywordStart);
        if (keywordEnd == keywordStart) {
            return null;
        }
        int start = brace;
        while (source.charAt(brace + 2) == '-'
                && start > position
                && Character.isWhitespace(source.charAt(start - 1))) {
            start--;
        }
        int close = closing(brace, "%}");
        char mark = source.charAt(close - 1);
        position = mark == '-' ? skipWhitespace(close + 2) : close + 2;
        String inside = source.substring(keywordEnd, mark == '-' || mark == '+' ? close - 1 : close);
        return new Tag(source.substring(keywordStart, keywordEnd), inside, start, position, lineAt(brace));
    }

    private void skipRaw(Tag raw) {
        for (int brace = source.indexOf("{%", position); brace >= 0; brace = source.indexOf("{%", brace + 2)) {
            if (source.startsWith("endraw", keywordStart(brace))) {
                position = closing(brace, "%}") + 2;
                return;
            }
        }
        throw unclosed(raw);
    }

    /** Where the tag at {@code brace} is closed. Only a string can hide the delimiter. */
    private int closing(int brace, String delimiter) {
        char quote = 0;
        for (int i = brace + 2; i < source.length(); i++) {
            char c = source.charAt(i);
            if (quote != 0) {
                if (c == '\\') {
                    i++;
                } else if (c == quote) {
                    quote = 0;
                }
            } else if (c == '\'' || c == '"') {
                quote = c;
            } else if (c == delimiter.charAt(0) && source.startsWith(delimiter, i)) {
                return i;
            }
        }
        throw error(lineAt(brace), "This tag is never closed", "Look for a missing " + delimiter + " or quote.");
    }

    private int keywordStart(int brace) {
        boolean marked = source.startsWith("-", brace + 2) || source.startsWith("+", brace + 2);
        return skipWhitespace(brace + (marked ? 3 : 2));
    }

    private int skipWhitespace(int from) {
        int end = from;
        while (end < source.length() && Character.isWhitespace(source.charAt(end))) {
            end++;
        }
        return end;
    }

    private static int endOfName(String text, int from) {
        int end = from;
        while (end < text.length() && (Character.isLetterOrDigit(text.charAt(end)) || text.charAt(end) == '_')) {
            end++;
        }
        return end;
    }

    /** Offsets are asked for in rising order, so that the file is counted once. */
    private int lineAt(int offset) {
        countedLines += newlines(countedTo, offset);
        countedTo = offset;
        return countedLines;
    }

    private int newlines(int from, int to) {
        int count = 0;
        for (int i = source.indexOf('\n', from); i >= 0 && i < to; i = source.indexOf('\n', i + 1)) {
            count++;
        }
        return count;
    }

    private VarveException unclosed(Tag tag) {
        return error(
                tag.line(),
                "This {% " + tag.keyword() + " %} is never closed",
                "End it with {% end" + tag.keyword() + " %}.");
    }

    private VarveException error(int line, String message, String hint) {
        return Diagnostic.of(TemplateErrorCode.TEMPLATE_SYNTAX, message)
                .at(SourcePosition.of(file, line, source))
                .withHint(hint)
                .toException();
    }
}
