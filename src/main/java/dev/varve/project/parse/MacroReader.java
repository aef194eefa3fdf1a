package dev.varve.project.parse;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.Suggestions;
import dev.varve.format.Plain;
import dev.varve.jinja.Block;
import dev.varve.jinja.Blocks;
import dev.varve.jinja.MacroDefinition;
import dev.varve.project.ProjectHost;
import dev.varve.project.config.Fields;
import dev.varve.project.config.Project;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.config.Warnings;
import dev.varve.project.manifest.Identity;
import dev.varve.project.manifest.Macro;
import dev.varve.project.manifest.MacroIndex;
import dev.varve.project.manifest.NodeConfig;
import dev.varve.project.manifest.Properties;
import dev.varve.project.manifest.ResourceType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the macros of the project, its packages and the warehouse, and adds what properties files say about them. */
final class MacroReader {
    private static final Set<String> KINDS = Set.of("macro", "test", "materialization");
    private static final NodeConfig DEFAULT_CONFIG =
            new NodeConfig(Plain.mapOf("meta", Map.of(), "docs", Plain.mapOf("show", true, "node_color", null)));

    private final Project project;
    private final Descriptions descriptions;
    private final Configs configs;
    private final Warnings warnings;
    private final Map<String, Macro> macros = new LinkedHashMap<>();

    MacroReader(Project project, Descriptions descriptions, Configs configs, Warnings warnings) {
        this.project = project;
        this.descriptions = descriptions;
        this.configs = configs;
        this.warnings = warnings;
    }

    MacroIndex read(List<ProjectFile> files, List<ProjectHost.MacroFile> builtIn, List<Entry> entries) {
        List<Macro> found = Parallel.flatMap(files, MacroReader::read);
        Set<String> builtInPackages = new LinkedHashSet<>();
        for (ProjectHost.MacroFile file : builtIn) {
            builtInPackages.add(file.packageName());
            found.addAll(scan(file.packageName(), file.path(), file.packageName() + "/" + file.path(), file.text()));
        }
        for (Macro macro : found) {
            Macro earlier = macros.put(macro.uniqueId(), validatesArguments() ? withDeclaredArguments(macro) : macro);
            if (earlier != null) {
                throw Uniqueness.duplicate(earlier, macro);
            }
        }
        for (Entry entry : entries) {
            describe(entry);
        }
        return new MacroIndex(
                project.root().name(),
                List.copyOf(builtInPackages),
                List.copyOf(macros.values()),
                project.root().dispatch());
    }

    private static List<Macro> read(ProjectFile file) {
        List<Macro> found = scan(file.packageName(), file.originalPath(), file.shownAs(), stripped(file.read()));
        if (file.isInRootProject()) {
            // A slip in the user's own macro stops the command now. A package's macros are parsed on first use.
            for (Macro macro : found) {
                macro.definition().calls();
            }
        }
        return found;
    }

    /** dbt strips a file before it takes each macro's text. A comment stands in for leading lines, so that none moves. */
    private static String stripped(String text) {
        String content = text.strip();
        return "{#" + text.substring(0, text.indexOf(content)) + "#}" + content;
    }

    private static List<Macro> scan(String packageName, String path, String shownAs, String text) {
        List<Macro> found = new ArrayList<>();
        for (Block block : Blocks.scan(shownAs, text, KINDS)) {
            MacroDefinition definition = MacroDefinition.of(block);
            String name = definition.name();
            Identity identity = new Identity(
                    "macro." + packageName + "." + name,
                    name,
                    packageName,
                    path,
                    path,
                    List.of(),
                    new SourcePosition(shownAs, block.line(), null));
            found.add(new Macro(identity, definition, Properties.NONE, List.of(), DEFAULT_CONFIG));
        }
        return found;
    }

    private void describe(Entry entry) {
        Fields fields = entry.fields();
        Macro macro = macros.get("macro." + entry.packageName() + "." + entry.name());
        if (macro == null) {
            List<String> names = macros.values().stream().map(Macro::name).toList();
            warnings.add(
                    "MacroNotFoundForPatch",
                    ProjectErrorCode.UNUSED_SETTING.at(
                            fields.position(),
                            "There is no " + fields.subject() + " for these properties",
                            Suggestions.hint(entry.name(), names, "Remove the entry, or define the macro.")));
            return;
        }
        if (macro.properties().position() != null) {
            throw Uniqueness.describedTwice(entry, macro.properties().position());
        }
        List<Map<String, Object>> arguments = new ArrayList<>();
        for (Fields argument : fields.mappings("arguments")) {
            arguments.add(Plain.mapOf(
                    "name",
                    argument.name(),
                    "type",
                    argument.text("type"),
                    "description",
                    descriptions.of(argument, entry.packageName(), true).text()));
        }
        if (validatesArguments()) {
            checkArguments(macro, fields);
        }
        Descriptions.Text description = descriptions.of(fields, entry.packageName(), true);
        Properties properties = new Properties(
                description.text(),
                Map.of(),
                description.docBlocks(),
                entry.file().id(),
                fields.position());
        NodeConfig config = configs.resolve(
                        ResourceType.MACRO, macro.identity(), List.of(new Configs.Layer(Declaration.configOf(fields))))
                .config();
        macros.put(
                macro.uniqueId(),
                new Macro(
                        macro.identity(),
                        macro.definition(),
                        properties,
                        arguments.isEmpty() ? macro.arguments() : arguments,
                        config));
    }

    private boolean validatesArguments() {
        return project.root().flag("validate_macro_args", false);
    }

    /** Built-in macros are left alone, since this parses the macro. */
    private Macro withDeclaredArguments(Macro macro) {
        if (!project.packages().containsKey(macro.packageName())) {
            return macro;
        }
        List<Map<String, Object>> arguments = macro.definition().parameterNames().stream()
                .map(name -> Plain.mapOf("name", name, "type", null, "description", ""))
                .toList();
        return new Macro(macro.identity(), macro.definition(), macro.properties(), arguments, macro.config());
    }

    private void checkArguments(Macro macro, Fields fields) {
        List<String> documented =
                fields.mappings("arguments").stream().map(Fields::name).toList();
        List<String> declared = macro.definition().parameterNames();
        if (!documented.isEmpty() && !documented.equals(declared)) {
            warnings.add(
                    "InvalidMacroAnnotation",
                    ProjectErrorCode.INVALID_SETTING.at(
                            fields.position("arguments"),
                            "The documented arguments of " + fields.subject() + " are not those that it takes",
                            "It takes (" + String.join(", ", declared) + ")."));
        }
    }
}
