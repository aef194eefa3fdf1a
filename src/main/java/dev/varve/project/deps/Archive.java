package dev.varve.project.deps;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.VarveException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;

/**
 * Unpacks a package's .tar.gz. Symbolic links are made only after every file and folder, so nothing can be written
 * through one, and those that lead out of the package are dropped.
 */
final class Archive {
    private final String label;
    private final Path folder;
    private final Map<Path, String> links = new LinkedHashMap<>();

    private Archive(String label, Path folder) {
        this.label = label;
        this.folder = folder;
    }

    /** Unpacks into an empty folder, and gives the folder within it that holds the project. */
    static Path unpack(String label, byte[] bytes, Path emptyFolder) {
        try (TarArchiveInputStream tar =
                new TarArchiveInputStream(new GzipCompressorInputStream(new ByteArrayInputStream(bytes)), "UTF-8")) {
            Archive archive = new Archive(label, emptyFolder.toRealPath());
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                archive.extract(entry, tar);
            }
            Path project = archive.projectFolder();
            archive.makeLinksWithin(project);
            return project;
        } catch (IOException | InvalidPathException e) {
            throw Diagnostic.of(DepsErrorCode.PACKAGE_INVALID, "Cannot unpack " + label + ": " + e.getMessage())
                    .withHint("A package must be a whole .tar.gz archive.")
                    .toException(e);
        }
    }

    private void extract(TarArchiveEntry entry, TarArchiveInputStream tar) throws IOException {
        Path path = inside(entry.getName());
        if (entry.isDirectory()) {
            Files.createDirectories(path);
            return;
        }
        if (path.equals(folder)) {
            throw unsafe(entry.getName());
        }
        Files.createDirectories(path.getParent());
        if (entry.isSymbolicLink()) {
            links.put(path, entry.getLinkName());
        } else if (entry.isLink()) {
            Files.copy(inside(entry.getLinkName()), path, StandardCopyOption.REPLACE_EXISTING);
        } else {
            Files.copy(tar, path, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private Path inside(String name) {
        Path path = folder.resolve(name).normalize();
        if (!path.startsWith(folder)) {
            throw unsafe(name);
        }
        return path;
    }

    private Path projectFolder() throws IOException {
        if (Files.exists(folder.resolve(Fetcher.PROJECT_FILE))) {
            return folder;
        }
        try (Stream<Path> entries = Files.list(folder)) {
            List<Path> folders = entries.filter(Files::isDirectory).toList();
            return folders.size() == 1 ? folders.get(0) : folder;
        }
    }

    private void makeLinksWithin(Path project) throws IOException {
        for (Map.Entry<Path, String> link : links.entrySet()) {
            if (Files.exists(link.getKey(), LinkOption.NOFOLLOW_LINKS)) {
                throw unsafe(folder.relativize(link.getKey()).toString());
            }
            Files.createSymbolicLink(link.getKey(), Path.of(link.getValue()));
        }
        for (Path link : links.keySet()) {
            if (!Files.exists(link) || !link.toRealPath().startsWith(project)) {
                Files.delete(link);
            }
        }
    }

    private VarveException unsafe(String name) {
        return Diagnostic.of(
                        DepsErrorCode.PACKAGE_ARCHIVE_UNSAFE,
                        "The archive of " + label + " could write outside its folder, through '" + name + "'.")
                .withHint("Nothing was installed. Tell whoever publishes the package.")
                .toException();
    }
}
