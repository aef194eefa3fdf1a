package dev.varve.jinja.python;

/** The methods of str that classify characters, such as {@code isdigit}. */
public final class CharacterClasses {
    private CharacterClasses() {}

    public static boolean test(String text, String method) {
        int[] characters = Strings.codePoints(text);
        boolean anyCased = false;
        for (int c : characters) {
            if (!admits(method, c)) {
                return false;
            }
            anyCased |= isCased(c);
        }
        return switch (method) {
            case "isascii", "isprintable" -> true;
            case "islower", "isupper" -> anyCased;
            case "istitle" -> anyCased && title(text).equals(text);
            case "isidentifier" -> characters.length > 0 && !Character.isDigit(characters[0]);
            default -> characters.length > 0;
        };
    }

    private static boolean admits(String method, int c) {
        int type = Character.getType(c);
        boolean numeric = Character.isDigit(c) || type == Character.LETTER_NUMBER || type == Character.OTHER_NUMBER;
        return switch (method) {
            case "isalnum" -> Character.isLetter(c) || numeric;
            case "isalpha" -> Character.isLetter(c);
            case "isascii" -> c < 0x80;
            case "isdecimal" -> Character.isDigit(c);
            case "isdigit" -> Character.isDigit(c) || "⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉".indexOf(c) >= 0;
            case "isnumeric" -> numeric;
            case "isidentifier" -> Character.isLetterOrDigit(c) || c == '_';
            case "islower" -> !isCased(c) || Character.isLowerCase(c);
            case "isupper" -> !isCased(c) || Character.isUpperCase(c);
            case "isprintable" -> Strings.isPrintable(c);
            case "isspace" -> Strings.isSpace(c);
            default -> true;
        };
    }

    /** {@code str.title}, for which a word is any run of cased characters. */
    static String title(String text) {
        StringBuilder title = new StringBuilder();
        boolean inWord = false;
        for (int c : Strings.codePoints(text)) {
            title.appendCodePoint(inWord ? Character.toLowerCase(c) : Character.toTitleCase(c));
            inWord = isCased(c);
        }
        return title.toString();
    }

    private static boolean isCased(int c) {
        return Character.isLowerCase(c) || Character.isUpperCase(c) || Character.isTitleCase(c);
    }
}
