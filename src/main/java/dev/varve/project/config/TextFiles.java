package dev.varve.project.config;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.VarveException;
import dev.varve.format.WholeFile;
import dev.varve.format.Yaml;
import dev.varve.format.YamlMap;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads the user's files, which must be UTF-8. */
public final class TextFiles {
    private static final String KEY_AFTER_NO_BREAK_SPACE = " *\u00a0[- \u00a0]*\\+?\\w+:.*";

    private TextFiles() {}

    /**
     * A file's text, without a byte order mark.
     *
     * @param shownAs what messages call the file
     */
    public static String read(Path file, String shownAs) {
        try {
            if (WholeFile.isTooLargeToRead(file)) {
                throw ProjectErrorCode.FILE_TOO_LARGE.error(
                        SourcePosition.of(shownAs),
                        shownAs + " is larger than " + WholeFile.LARGEST_READ_MIB + " MiB",
                        "Split it, load its data as a seed, or list it in .dbtignore.");
            }
            String text = Files.readString(file);
            // UTF-16 without its mark passes for UTF-8 in which every other character is a zero.
            if (text.startsWith("\0") || text.startsWith("\0", 1)) {
                throw new CharacterCodingException();
            }
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException e) {
            throw ProjectErrorCode.NOT_UTF8.error(
                    SourcePosition.of(shownAs),
                    shownAs + " is not UTF-8 text",
                    "Save it again with the encoding UTF-8.");
        } catch (IOException e) {
            throw unreadable(shownAs, e);
        }
    }

    public static VarveException unreadable(String shownAs, IOException cause) {
        return Diagnostic.of(StandardErrorCode.FILE_ACCESS, "Cannot read " + shownAs)
                .at(SourcePosition.of(shownAs))
                .withHint("Check its permissions, and that it is not a link to something that is gone.")
                .toException(cause);
    }

    /** The mapping that a YAML file holds; an empty one for an empty file. */
    public static YamlMap readYaml(Path file, String shownAs, Warnings warnings) {
        return parseYaml(read(file, shownAs), shownAs, warnings);
    }

    public static YamlMap parseYaml(String text, String shownAs, Warnings warnings) {
        // dbt strips the text first, so a block of text at the very end has no final line break.
        Object document = Yaml.parse(
                shownAs,
                text.stripTrailing(),
                (key, position) -> warnings.add(
                        "DuplicateYAMLKeysDeprecation",
                        ProjectErrorCode.DUPLICATE_KEY.at(
                                new SourcePosition(shownAs, position.line(), null),
                                "The key '" + key + "' is repeated, and only its last value counts",
                                "Merge the two, or remove one.")));
        warnOfNoBreakIndent(text, shownAs, warnings);
        if (document == null) {
            return new YamlMap(shownAs, 1);
        }
        if (document instanceof YamlMap mapping) {
            return mapping;
        }
        throw ProjectErrorCode.INVALID_SETTING.error(
                new SourcePosition(shownAs, 1, null),
                shownAs + " must hold a mapping, not " + Fields.kindOf(document),
                "Write its top level as 'key: value' lines.");
    }

    /** Text from a web page brings these. To YAML they are part of the key, so the setting would go unnoticed. */
    private static void warnOfNoBreakIndent(String text, String shownAs, Warnings warnings) {
        List<String> lines =
                text.indexOf('\u00a0') < 0 ? List.of() : text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).matches(KEY_AFTER_NO_BREAK_SPACE)) {
                warnings.add(
                        ProjectErrorCode.NO_BREAK_SPACE.name(),
                        ProjectErrorCode.NO_BREAK_SPACE.at(
                                SourcePosition.of(shownAs, i + 1, text),
                                "This line is indented with no-break spaces, which YAML takes for part of the key",
                                "Type ordinary spaces in their place."));
                return;
            }
        }
    }
}
