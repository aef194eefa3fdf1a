package dev.varve.jinja.syntax;

import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.jinja.syntax.Expression.Application;
import dev.varve.jinja.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses the statements of a template: Jinja's own, {@code do}, loop controls and dbt's kinds of macro. */
public final class Parser {
    private static final String TAGS =
            "if elif else endif for endfor set endset do macro endmacro call endcall filter endfilter"
                    + " with endwith break continue raw endraw";

    private final Tokens tokens;
    private final ExpressionParser expressions;
    private int loopDepth;

    private Parser(Source source) {
        this.tokens = new Tokens(source);
        this.expressions = new ExpressionParser(tokens);
    }

    public static Tree parse(Source source) {
        Parser parser = new Parser(source);
        List<Statement> body = parser.statements(null);
        Routine root = parser.expressions.names().routine(source.file(), List.of(), List.of(), body, 1);
        return new Tree(source, root, parser.expressions.calls());
    }

    /** Statements up to the end of the template, or up to the keyword of a tag that continues or ends the opener. */
    private List<Statement> statements(@Nullable Token opener, String... continuations) {
        List<Statement> statements = new ArrayList<>();
        while (!tokens.at(Kind.END)) {
            Token token = tokens.next();
            if (token.kind() == Kind.DATA) {
                statements.add(new Statement.Text(token.text()));
            } else if (token.kind() == Kind.OUTPUT_START) {
                statements.add(new Statement.Print(expressions.tupleOrExpression(true), token.line()));
                tokens.expect(Kind.OUTPUT_END, "'}}'");
            } else if (opener != null && ends(opener, continuations)) {
                return statements;
            } else {
                tokens.descend();
                statements.add(statement(tokens.expect(Kind.NAME, "the name of a tag"), opener));
                tokens.ascend();
                tokens.expect(Kind.TAG_END, "'%}'");
            }
        }
        if (opener != null) {
            throw tokens.error(
                    opener.line(),
                    "This {% " + opener.text() + " %} is never closed",
                    "End it with {% end" + opener.text() + " %}.");
        }
        return statements;
    }

    private boolean ends(Token opener, String... continuations) {
        for (String continuation : continuations) {
            if (tokens.at(continuation)) {
                return true;
            }
        }
        return tokens.current().text().startsWith("end") && tokens.at("end" + opener.text());
    }

    /** Closes the current tag and parses what follows it, leaving the keyword that stopped it unread. */
    private List<Statement> section(Token opener, String... continuations) {
        tokens.accept(":");
        tokens.expect(Kind.TAG_END, "'%}'");
        return statements(opener, continuations);
    }

    /** A body with variables of its own, and its end tag's keyword. */
    private List<Statement> scopedBody(Token opener) {
        expressions.names().block(1);
        List<Statement> body = section(opener);
        expressions.names().block(-1);
        tokens.next();
        return body;
    }

    private Statement statement(Token keyword, @Nullable Token opener) {
        return switch (keyword.text()) {
            case "if" -> conditional(keyword);
            case "for" -> loop(keyword);
            case "set" -> assignment(keyword);
            case "do" -> new Statement.Do(expressions.tupleOrExpression(true));
            case "print" -> new Statement.Print(expressions.expression(), keyword.line());
            case "call" -> callBlock(keyword);
            case "filter" -> new Statement.FilterBlock(filters(true), scopedBody(keyword));
            case "with" -> with(keyword);
            case "break", "continue" -> loopControl(keyword);
            case "macro", "test", "materialization", "docs" -> definition(keyword);
            case "block" -> namedBlock(keyword);
            case "include", "import", "from", "extends" ->
                throw tokens.error(
                        keyword.line(),
                        "{% " + keyword.text() + " %} cannot be used in a dbt project",
                        "Put shared code in a macro, which every template can call.");
            case "autoescape" ->
                throw tokens.error(
                        StandardErrorCode.NOT_SUPPORTED,
                        "{% autoescape %} is not supported",
                        "Apply the escape filter to each value.");
            default -> throw unknownTag(keyword, opener);
        };
    }

    private VarveException unknownTag(Token keyword, @Nullable Token opener) {
        List<String> known = List.of(TAGS.split(" "));
        String open = opener == null
                ? "No block is open here."
                : "The {% " + opener.text() + " %} above is still open; it ends with {% end" + opener.text() + " %}.";
        if (known.contains(keyword.text())) {
            return tokens.error(keyword.line(), "{% " + keyword.text() + " %} does not belong here", open);
        }
        String hint = Suggestions.hint(keyword.text(), known, "Jinja's tags include if, for, set, do, call and macro.");
        return tokens.error(keyword.line(), "Unknown tag '" + keyword.text() + "'", hint);
    }

    private Statement conditional(Token keyword) {
        List<Statement.Branch> branches = new ArrayList<>();
        expressions.names().branch(1);
        do {
            branches.add(new Statement.Branch(expressions.tupleOrExpression(false), section(keyword, "elif", "else")));
        } while (tokens.accept("elif"));
        List<Statement> otherwise = tokens.accept("else") ? section(keyword) : List.of();
        expressions.names().branch(-1);
        tokens.next();
        return new Statement.If(branches, otherwise);
    }

    private Statement loop(Token keyword) {
        Target target = targets();
        tokens.expect("in");
        Expression iterable = expressions.tupleOrExpression(false);
        expressions.names().block(1);
        Expression condition = tokens.accept("if") ? expressions.expression() : null;
        boolean recursive = tokens.accept("recursive");
        loopDepth++;
        List<Statement> body = section(keyword, "else");
        loopDepth--;
        List<Statement> otherwise = tokens.accept("else") ? section(keyword) : List.of();
        expressions.names().block(-1);
        tokens.next();
        return new Statement.For(target, iterable, condition, recursive, body, otherwise, keyword.line());
    }

    private Statement loopControl(Token keyword) {
        if (loopDepth == 0) {
            throw tokens.error(keyword.line(), "{% " + keyword.text() + " %} is not inside a loop", null);
        }
        return new Statement.LoopControl(keyword.is("break"));
    }

    private Statement assignment(Token keyword) {
        Target target = targets();
        Statement statement = tokens.accept("=")
                ? new Statement.Assign(target, expressions.tupleOrExpression(true), keyword.line())
                : new Statement.Capture(target, filters(false), scopedBody(keyword), keyword.line());
        expressions.names().assign(target);
        return statement;
    }

    private List<Application> filters(boolean firstWithoutBar) {
        List<Application> filters = new ArrayList<>();
        while ((firstWithoutBar && filters.isEmpty()) || tokens.accept("|")) {
            filters.add(expressions.filter());
        }
        return filters;
    }

    private Statement with(Token keyword) {
        List<Statement.Assign> bindings = new ArrayList<>();
        while (!tokens.at(Kind.TAG_END)) {
            if (!bindings.isEmpty()) {
                tokens.expect(",");
            }
            Target target = targets();
            tokens.expect("=");
            bindings.add(new Statement.Assign(target, expressions.expression(), keyword.line()));
        }
        return new Statement.With(bindings, scopedBody(keyword));
    }

    /** Without inheritance, a named block is only a scope. */
    private Statement namedBlock(Token keyword) {
        String name = tokens.name();
        tokens.accept("scoped");
        List<Statement> body = scopedBody(keyword);
        tokens.accept(name);
        return new Statement.With(List.of(), body);
    }

    private Target targets() {
        Target first = target();
        if (!tokens.at(",")) {
            return first;
        }
        List<Target> parts = new ArrayList<>(List.of(first));
        while (tokens.accept(",") && !tokens.at(")") && !tokens.at("in")) {
            parts.add(target());
        }
        return new Target.Unpacking(parts);
    }

    private Target target() {
        if (tokens.accept("(")) {
            tokens.descend();
            Target nested = targets();
            tokens.ascend();
            tokens.expect(")");
            return nested;
        }
        String name = variableName();
        return tokens.accept(".") ? new Target.NamespaceMember(name, tokens.name()) : new Target.Variable(name);
    }

    private String variableName() {
        int line = tokens.line();
        String name = tokens.name();
        return switch (name) {
            case "true", "True", "false", "False", "none", "None" ->
                throw tokens.error(line, "'" + name + "' cannot be assigned to", "Choose another name.");
            default -> name;
        };
    }

    private Statement callBlock(Token keyword) {
        Signature signature = tokens.at("(") ? signature() : new Signature();
        if (!(expressions.expression() instanceof Expression.Call call)) {
            throw tokens.error(keyword.line(), "{% call %} needs a call of a macro", "Write {% call name(…) %}.");
        }
        return new Statement.CallBlock(call, routine(keyword, "caller", signature, expressions.names()));
    }

    private Statement definition(Token keyword) {
        String name = variableName();
        Signature signature = switch (keyword.text()) {
            case "materialization" -> materializationOptions();
            case "docs" -> new Signature();
            default -> signature();
        };
        return new Statement.Definition(routine(keyword, name, signature, null));
    }

    private Routine routine(Token keyword, String name, Signature signature, @Nullable NameUses enclosing) {
        NameUses outside = expressions.names();
        int outerLoops = loopDepth;
        NameUses names = new NameUses(enclosing);
        for (String parameter : signature.parameters) {
            names.assign(parameter);
        }
        expressions.recordNamesIn(names);
        loopDepth = 0;
        List<Statement> body = section(keyword);
        tokens.next();
        loopDepth = outerLoops;
        expressions.recordNamesIn(outside);
        return names.routine(name, signature.parameters, signature.defaults, body, keyword.line());
    }

    private Signature signature() {
        Signature signature = new Signature();
        tokens.expect("(");
        while (tokens.hasElement(signature.parameters.isEmpty(), ")")) {
            int line = tokens.line();
            String name = variableName();
            if (signature.parameters.contains(name)) {
                throw tokens.error(line, "The parameter '" + name + "' is declared twice", "Remove one.");
            }
            signature.parameters.add(name);
            if (tokens.accept(":")) {
                skipTypeAnnotation();
            }
            if (tokens.accept("=")) {
                signature.defaults.add(expressions.expression());
            } else if (!signature.defaults.isEmpty()) {
                throw tokens.error(
                        line,
                        "The parameter '" + name + "' has no default, but one before it has",
                        "Give it a default, or move it forward.");
            }
        }
        return signature;
    }

    private void skipTypeAnnotation() {
        tokens.name();
        if (tokens.accept("[")) {
            tokens.descend();
            for (boolean first = true; tokens.hasElement(first, "]"); first = false) {
                skipTypeAnnotation();
            }
            tokens.ascend();
        }
    }

    /** A materialization has one parameter, {@code supported_languages}; its adapter is only part of its name. */
    private Signature materializationOptions() {
        Expression languages = new Expression.ListLiteral(List.of(new Expression.Literal("sql")));
        while (tokens.accept(",")) {
            if (tokens.accept("adapter")) {
                tokens.expect("=");
                tokens.expect(Kind.STRING, "the name of an adapter in quotes");
            } else if (tokens.accept("supported_languages")) {
                tokens.expect("=");
                languages = expressions.expression();
            } else if (!tokens.accept("default")) {
                throw tokens.unexpected("default, adapter or supported_languages");
            }
        }
        Signature signature = new Signature();
        signature.parameters.add("supported_languages");
        signature.defaults.add(languages);
        return signature;
    }

    /** The adapter that the options after a materialization's name choose, read without parsing its body. */
    public static String materializationAdapter(String file, String options, int line) {
        Tokens tokens = new Tokens(new Source(file, "{% " + options + " %}", line));
        while (!tokens.at(Kind.END)) {
            if (tokens.next().is("adapter") && tokens.accept("=") && tokens.at(Kind.STRING)) {
                return tokens.current().text();
            }
        }
        return "default";
    }

    private static final class Signature {
        final List<String> parameters = new ArrayList<>();
        final List<Expression> defaults = new ArrayList<>();
    }
}
