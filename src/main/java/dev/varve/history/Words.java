package dev.varve.history;

/** Phrases for messages. */
final class Words {
    private Words() {}

    /** As in "1 version" and "2 versions". */
    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
