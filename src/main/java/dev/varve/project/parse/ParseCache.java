package dev.varve.project.parse;

import dev.varve.diagnostic.VarveException;
import dev.varve.project.cache.CacheFile;
import dev.varve.project.cache.ParsedFile;
import dev.varve.project.cache.Stamps;
import dev.varve.project.config.Warnings;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.ResourceType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides which files of models and of their properties need no parsing, because an earlier command's results hold.
 *
 * <p>Under one {@link CacheKey}, and until references are resolved, such files affect each other only through the names
 * that they define or describe. So a file is <em>kept</em> if its text and the variables that it read are as they were,
 * and every file that shares a name with it is kept too. Contents are compared, never times or sizes.
 */
final class ParseCache {
    /** Writing the cache costs about as much as parsing one file in so many. */
    private static final int FILES_PER_STALE_ONE = 20;

    private final ParseWatch watch;
    private final Map<String, String> environment;
    private final List<ProjectFile> files = new ArrayList<>();
    private final Map<ProjectFile, ParsedFile> kept = new HashMap<>();
    private final Map<String, List<ProjectFile>> keptByName = new HashMap<>();
    private final Map<ProjectFile, List<String>> names = new HashMap<>();
    private final Map<ProjectFile, List<Resource>> built = new HashMap<>();
    private @Nullable CacheFile store;
    private long key;
    private boolean outdated;

    /** Until it is opened, it keeps nothing and saves nothing. */
    ParseCache(ParseWatch watch, Map<String, String> environment) {
        this.watch = watch;
        this.environment = environment;
    }

    void open(CacheFile store, long key, List<DraftReader.Found> nodeFiles, List<ProjectFile> properties) {
        List<ProjectFile> models = new ArrayList<>();
        for (DraftReader.Found found : nodeFiles) {
            if (found.type() == ResourceType.MODEL) {
                models.add(found.file());
            }
        }
        this.store = store;
        this.key = key;
        files.addAll(models);
        files.addAll(properties);
        Map<String, ParsedFile> earlier = new HashMap<>();
        for (ParsedFile file : store.read(key)) {
            earlier.put(file.id(), file);
        }
        List<String> touched = new ArrayList<>();
        List<ParsedFile> unchanged =
                earlier.isEmpty() ? List.of() : Parallel.map(files, file -> ifUnchanged(file, earlier.get(file.id())));
        int found = 0;
        for (int i = 0; i < unchanged.size(); i++) {
            ParsedFile parsed = unchanged.get(i);
            if (parsed != null) {
                found++;
                earlier.remove(parsed.id());
                keep(files.get(i), parsed, touched);
            }
        }
        outdated = !earlier.isEmpty() || found < files.size();
        for (ParsedFile changedOrGone : earlier.values()) {
            touched.addAll(changedOrGone.names());
        }
        for (ProjectFile model : models) {
            if (!keeps(model)) {
                touched.add(model.stem());
            }
        }
        release(touched);
    }

    private @Nullable ParsedFile ifUnchanged(ProjectFile file, @Nullable ParsedFile parsed) {
        try {
            return parsed != null && parsed.stamp() == stamp(file, parsed.variables()) ? parsed : null;
        } catch (VarveException unreadable) {
            // Parsing meets the same fault in its turn.
            return null;
        }
    }

    private long stamp(ProjectFile file, List<String> variables) {
        long text = Stamps.ofText(file.read());
        if (variables.isEmpty()) {
            return text;
        }
        List<@Nullable Object> parts = new ArrayList<>(List.of(text));
        for (String variable : variables) {
            parts.add(environment.get(variable));
        }
        return Stamps.ofValue(parts);
    }

    private void keep(ProjectFile file, ParsedFile parsed, List<String> touched) {
        if (!parsed.repeatable()) {
            touched.addAll(parsed.names());
            return;
        }
        kept.put(file, parsed);
        for (String name : parsed.names()) {
            keptByName.computeIfAbsent(name, unseen -> new ArrayList<>(2)).add(file);
        }
    }

    /** Gives up the files that have one of these names, and in turn those that share a name with them. */
    private void release(Collection<String> touched) {
        Deque<String> pending = new ArrayDeque<>(touched);
        while (!pending.isEmpty()) {
            for (ProjectFile file :
                    Objects.requireNonNullElse(keptByName.remove(pending.pop()), List.<ProjectFile>of())) {
                ParsedFile parsed = kept.remove(file);
                if (parsed != null) {
                    pending.addAll(parsed.names());
                }
            }
        }
    }

    String summary() {
        return "The parse cache holds " + kept.size() + " of " + files.size() + " files of models and properties";
    }

    boolean keeps(ProjectFile file) {
        return kept.containsKey(file);
    }

    /** See {@link ParseWatch#on}. */
    <T> T watching(ProjectFile file, Supplier<T> work) {
        return watch.on(file, work);
    }

    /** Takes note of a properties file that has just been read, which may end the keeping of other files. */
    void noteEntries(ProjectFile file, List<Entry> entries) {
        List<String> mentioned = new ArrayList<>();
        for (Entry entry : entries) {
            if (entry.section() != Section.MODELS) {
                noteUnrepeatable(file);
            }
            mentioned.add(entry.name());
            if (entry.fields().has("versions")) {
                Declaration.of(entry).forEach(version -> mentioned.addAll(version.fileNames()));
            }
        }
        names.put(file, mentioned);
        if (!kept.isEmpty()) {
            release(mentioned);
        }
    }

    void noteUnrepeatable(ProjectFile file) {
        watch.notesOf(file).repeatable = false;
    }

    /** Takes note of a model that has just been built, and of its generic tests. */
    void noteModel(ProjectFile file, List<Resource> resources) {
        names.put(file, List.of(file.stem()));
        built.put(file, resources);
        // Such a date may have been read in this machine's time zone.
        if (resources.get(0) instanceof Model model && model.deprecationDate() != null) {
            noteUnrepeatable(file);
        }
    }

    /** The model of a kept file, and its generic tests. */
    List<Resource> resourcesOf(ProjectFile file) {
        return Objects.requireNonNull(kept.get(file)).resources();
    }

    /** The names of the files of the kept models. */
    Set<String> keptModelNames() {
        Set<String> stems = new TreeSet<>();
        kept.forEach((file, parsed) -> stems.addAll(parsed.resources().isEmpty() ? List.of() : parsed.names()));
        return stems;
    }

    /** Gives again the warnings that the kept files gave. */
    void repeatWarnings(Warnings warnings) {
        for (ParsedFile parsed : kept.values()) {
            if (!parsed.warnings().isEmpty()) {
                parsed.warnings().forEach(warnings::add);
            }
        }
    }

    /**
     * Starts to encode all that has been kept or noted, unless so little has changed that parsing it again is cheaper.
     *
     * @return what writes it, once the project is known to be sound
     */
    Runnable prepareSaving() {
        CacheFile file = store;
        if (file == null || !outdated || (files.size() - kept.size()) * FILES_PER_STALE_ONE < files.size()) {
            return () -> {};
        }
        FutureTask<Runnable> encoding = new FutureTask<>(() -> file.prepareWriting(key, parsedFiles()));
        Thread encoder = new Thread(encoding, "parse-cache");
        encoder.setDaemon(true);
        encoder.start();
        return () -> {
            try {
                encoding.get().run();
            } catch (ExecutionException unfit) {
                // The next command parses these files again.
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        };
    }

    private List<ParsedFile> parsedFiles() {
        List<ParsedFile> parsed = new ArrayList<>();
        for (ProjectFile file : files) {
            ParsedFile known = kept.get(file);
            parsed.add(known != null ? known : noted(file));
        }
        return parsed;
    }

    private ParsedFile noted(ProjectFile file) {
        ParseWatch.Notes notes = watch.notesOf(file);
        return new ParsedFile(
                file.id(),
                stamp(file, notes.variables),
                notes.variables,
                notes.repeatable,
                Objects.requireNonNull(names.get(file)),
                notes.repeatable ? notes.warnings : List.of(),
                notes.repeatable ? built.getOrDefault(file, List.of()) : List.of());
    }
}
