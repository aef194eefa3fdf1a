package dev.varve.engine.event;

/** How one log dresses its messages: with colour or without, and how wide a progress line is. */
public record Style(boolean colored, int width) {
    public String green(String text) {
        return paint("32", text);
    }

    public String yellow(String text) {
        return paint("33", text);
    }

    public String red(String text) {
        return paint("31", text);
    }

    /** Red for an error, yellow for a warning, else green. */
    public String byLevel(Level level, String text) {
        return switch (level) {
            case ERROR -> red(text);
            case WARN -> yellow(text);
            case DEBUG, INFO, NONE -> green(text);
        };
    }

    /** {@code 3 of 28 START … ....... [RUN]}. */
    public String progress(int index, int total, String text, String status) {
        String start = index + " of " + total + " " + text + " ";
        return start + ".".repeat(Math.max(0, width - start.length())) + " [" + status + "]";
    }

    /** {@code 3 of 28 OK … ....... [OK in 0.02s]}. */
    public String progress(int index, int total, String text, String status, double seconds) {
        return progress(index, total, text, status + " in " + Times.decimal(seconds, 2) + "s");
    }

    private String paint(String color, String text) {
        return colored ? "\033[" + color + "m" + text + "\033[0m" : text;
    }
}
