package dev.varve.format;

import java.util.function.Supplier;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.scanner.Scanner;
import org.yaml.snakeyaml.scanner.ScannerException;
import org.yaml.snakeyaml.scanner.ScannerImpl;
import org.yaml.snakeyaml.tokens.Token;

/** YAML and dbt allow a tab after a key or a value, where SnakeYAML stops. This steps over it and goes on. */
final class TabTolerantScanner implements Scanner {
    private final String text;
    private final StreamReader reader;
    private final Scanner scanner;

    /** The same place in the text, as the reader counts it and as a string does. */
    private int codePoints;

    private int offset;

    TabTolerantScanner(String text, LoaderOptions options) {
        this.text = text;
        this.reader = new StreamReader(text);
        this.scanner = new ScannerImpl(reader, options);
    }

    @Override
    public boolean checkToken(Token.ID... choices) {
        return pastTabs(() -> scanner.checkToken(choices));
    }

    @Override
    public Token peekToken() {
        return pastTabs(scanner::peekToken);
    }

    @Override
    public Token getToken() {
        return pastTabs(scanner::getToken);
    }

    @Override
    public void resetDocumentIndex() {
        scanner.resetDocumentIndex();
    }

    private <T> T pastTabs(Supplier<T> step) {
        while (true) {
            try {
                return step.get();
            } catch (ScannerException e) {
                if (reader.peek() != '\t' || !e.getProblem().contains("cannot start any token") || isIndentation()) {
                    throw e;
                }
                while (reader.peek() == '\t' || reader.peek() == ' ') {
                    reader.forward();
                }
            }
        }
    }

    private boolean isIndentation() {
        offset = text.offsetByCodePoints(offset, reader.getIndex() - codePoints);
        codePoints = reader.getIndex();
        int start = offset;
        while (start > 0 && text.charAt(start - 1) == ' ') {
            start--;
        }
        return start == 0 || text.charAt(start - 1) == '\n' || text.charAt(start - 1) == '\r';
    }
}
