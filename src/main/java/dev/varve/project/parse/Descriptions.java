package dev.varve.project.parse;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.Suggestions;
import dev.varve.format.Plain;
import dev.varve.jinja.Block;
import dev.varve.jinja.Blocks;
import dev.varve.jinja.Callable;
import dev.varve.jinja.Scope;
import dev.varve.jinja.Template;
import dev.varve.jinja.Values;
import dev.varve.project.config.Fields;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.manifest.Doc;
import dev.varve.project.manifest.Identity;
import dev.varve.project.manifest.MacroIndex;
import dev.varve.project.manifest.NameIndex;
import dev.varve.project.manifest.ResourceType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The project's docs blocks, and the rendering of descriptions that use them. */
final class Descriptions {
    /** A rendered description, with the ids of the docs blocks in it. */
    record Text(String text, List<String> docBlocks) {}

    private static final class Patterns {
        /** Only these are rendered once for all their uses, since the parse cache must see what else a file reads. */
        static final Pattern ONE_DOCS_BLOCK = Pattern.compile("\\s*\\{\\{\\s*doc\\(\\s*['\"][\\w'\", ]+\\)\\s*}}\\s*");
    }

    private static final String OVERVIEW =
            "This site describes the project's models, sources and tests, and how they depend on each other.";

    private final List<Doc> docs = new ArrayList<>();
    private final NameIndex names;
    private final PackageScopes scopes;
    private final Map<List<String>, Text> rendered = new ConcurrentHashMap<>();

    Descriptions(List<ProjectFile> markdownFiles, String rootPackage, PackageScopes scopes) {
        docs.addAll(Parallel.flatMap(markdownFiles, Descriptions::read));
        docs.add(new Doc(
                new Identity(
                        "doc.dbt.__overview__",
                        "__overview__",
                        MacroIndex.CORE_PACKAGE,
                        "overview.md",
                        "docs/overview.md",
                        List.of(),
                        SourcePosition.of("docs/overview.md")),
                OVERVIEW));
        this.names = new NameIndex(rootPackage, docs);
        this.scopes = scopes;
    }

    List<Doc> docs() {
        return docs;
    }

    private static List<Doc> read(ProjectFile file) {
        List<Doc> docs = new ArrayList<>();
        for (Block block : Blocks.scan(file.shownAs(), file.read(), Set.of("docs"))) {
            String contents = Template.hasSyntax(block.body())
                    ? Template.parse(block.file(), block.body(), block.bodyLine())
                            .render(Scope.of(Map.of()))
                    : block.body();
            docs.add(new Doc(
                    file.identity(ResourceType.DOC, block.name(), List.of(), file.position(block.line())),
                    contents.strip()));
        }
        return docs;
    }

    /**
     * The {@code description} of a mapping; empty where it has none.
     *
     * @param enabled false leaves it as written, since a disabled resource may name docs blocks that are gone
     */
    Text of(Fields fields, String packageName, boolean enabled) {
        String text = fields.has("description") && !(fields.get("description") instanceof Map)
                ? Values.str(fields.get("description"))
                : fields.text("description", "");
        if (!enabled || !Template.hasSyntax(text)) {
            return new Text(text, List.of());
        }
        List<String> key = List.of(packageName, text);
        Text known = rendered.get(key);
        if (known == null) {
            known = render(text, packageName, fields.position("description"));
            if (Patterns.ONE_DOCS_BLOCK.matcher(text).matches()) {
                rendered.put(key, known);
            }
        }
        return known;
    }

    /** The same for a description that may be absent from the manifest. */
    @Nullable
    String optional(Fields fields, String packageName, boolean enabled) {
        return fields.has("description") ? of(fields, packageName, enabled).text() : null;
    }

    private Text render(String text, String packageName, SourcePosition position) {
        List<String> used = new ArrayList<>();
        Callable function = arguments -> {
            Doc doc = find(Plain.strings(arguments.positional()), packageName);
            used.add(doc.uniqueId());
            return doc.contents();
        };
        return new Text(
                Template.parse(position.file(), text, position.line())
                        .render(scopes.of(packageName).with(Map.of("doc", function))),
                used);
    }

    private Doc find(List<String> arguments, String fromPackage) {
        String name = arguments.isEmpty() ? "" : arguments.get(arguments.size() - 1);
        if (names.resolve(ResourceType.DOC, arguments.size() > 1 ? arguments.get(0) : null, name, fromPackage)
                instanceof Doc doc) {
            return doc;
        }
        throw Diagnostic.of(
                        ProjectErrorCode.REFERENCE_NOT_FOUND,
                        "There is no docs block called '" + String.join(".", arguments) + "'")
                .withHint(Suggestions.hint(
                        name,
                        docs.stream().map(Doc::name).toList(),
                        "Define it with {% docs " + name + " %} in a .md file."))
                .toException();
    }
}
