package dev.varve.project.parse;

import dev.varve.diagnostic.VarveException;
import dev.varve.jinja.Scope;
import dev.varve.jinja.Template;
import dev.varve.project.config.Fields;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.config.TextFiles;
import dev.varve.project.config.Warnings;
import dev.varve.project.config.YamlRenderer;
import dev.varve.project.manifest.ResourceType;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The entries of the properties files that the cache does not keep, by section and in the order of their packages and files. */
final class PropertiesFiles {
    private final Map<Section, List<Entry>> entries = new EnumMap<>(Section.class);

    PropertiesFiles(List<ProjectFile> files, PackageScopes scopes, Warnings warnings, ParseCache cache) {
        List<String> keys = new ArrayList<>(List.of("version", "anchors"));
        for (Section section : Section.values()) {
            keys.add(section.key());
        }
        Map<ProjectFile, List<Entry>> byFile = new HashMap<>();
        // What one round finds may end the keeping of further files.
        for (List<ProjectFile> unread = unread(files, byFile, cache);
                !unread.isEmpty();
                unread = unread(files, byFile, cache)) {
            List<List<Entry>> found = Parallel.map(
                    unread,
                    file -> cache.watching(file, () -> read(file, keys, scopes.of(file.packageName()), warnings)));
            for (int i = 0; i < unread.size(); i++) {
                byFile.put(unread.get(i), found.get(i));
                cache.noteEntries(unread.get(i), found.get(i));
            }
        }
        for (ProjectFile file : files) {
            for (Entry entry : byFile.getOrDefault(file, List.of())) {
                entries.computeIfAbsent(entry.section(), section -> new ArrayList<>())
                        .add(entry);
            }
        }
    }

    private static List<ProjectFile> unread(
            List<ProjectFile> files, Map<ProjectFile, List<Entry>> read, ParseCache cache) {
        List<ProjectFile> unread = new ArrayList<>();
        for (ProjectFile file : files) {
            if (!cache.keeps(file) && !read.containsKey(file)) {
                unread.add(file);
            }
        }
        return unread;
    }

    List<Entry> in(Section section) {
        return entries.getOrDefault(section, List.of());
    }

    private static List<Entry> read(ProjectFile file, List<String> keys, Scope scope, Warnings warnings) {
        Warnings own = file.isInRootProject() ? warnings : new Warnings();
        String text = file.read();
        if (file.project().bundled()) {
            // A bundled package's file is a template as a whole, so that a contract can have the columns that vars
            // name.
            text = Template.parse(file.shownAs(), text).render(scope);
        }
        Fields top = new Fields(TextFiles.parseYaml(text, file.shownAs(), own), "this properties file");
        top.warnOfMisspellings(keys, "CustomTopLevelKeyDeprecation", own);
        List<Entry> entries = new ArrayList<>();
        for (Section section : Section.values()) {
            try {
                if (top.has(section.key())) {
                    entries.addAll(entries(file, section, top, scope));
                }
            } catch (VarveException invalid) {
                // From before this section had a meaning, projects keep lists of generic tests there for their anchors.
                if (section.type() != ResourceType.TEST || !(invalid.code() instanceof ProjectErrorCode)) {
                    throw invalid;
                }
                own.add("Note", invalid.diagnostic().withHint("The file's top-level 'data_tests' is left out."));
            }
        }
        return entries;
    }

    private static List<Entry> entries(ProjectFile file, Section section, Fields top, Scope scope) {
        YamlRenderer renderer = new YamlRenderer(scope, section::defers);
        List<Entry> entries = new ArrayList<>();
        for (Fields written : top.mappings(section.key())) {
            Fields fields = new Fields(renderer.render(written.values()), "")
                    .named(section.type().label());
            entries.add(new Entry(file, section, fields, new Fields(written.values(), fields.subject())));
        }
        return entries;
    }
}
