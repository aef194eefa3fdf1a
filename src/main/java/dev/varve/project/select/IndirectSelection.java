package dev.varve.project.select;

/** When a test that was not asked for comes along with the nodes that it tests. */
public enum IndirectSelection {
    /** When any of its parents is selected. */
    EAGER,
    /** When all of its parents are selected. */
    CAUTIOUS,
    /** When each of its parents is selected, is upstream of the selection, or is a source. */
    BUILDABLE,
    /** Never. */
    EMPTY;

    public static IndirectSelection parse(String word) {
        return Keywords.parse(
                word, values(), SelectionErrorCode.SELECTION_UNKNOWN_VALUE, "a mode of indirect selection");
    }
}
