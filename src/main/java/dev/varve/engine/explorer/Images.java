package dev.varve.engine.explorer;

import dev.varve.project.config.ProjectSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The pictures in {@code asset-paths} that descriptions show. They travel inside the page. */
final class Images {
    private Images() {}

    /** Each one's {@code data:} address, by its path in the project. */
    static Map<String, String> mentionedIn(List<String> descriptions, ProjectSettings project) {
        Map<String, String> images = new TreeMap<>();
        for (String folder : project.paths().assets()) {
            Path assets = project.root().resolve(folder).normalize();
            try (Stream<Path> files = Files.isDirectory(assets) ? Files.walk(assets) : Stream.empty()) {
                for (Path file : files.toList()) {
                    String path = project.root().relativize(file).toString().replace('\\', '/');
                    String type = Files.probeContentType(file);
                    if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                            && type != null
                            && type.startsWith("image/")
                            && descriptions.stream().anyMatch(text -> text.contains(path))) {
                        images.put(path, address(type, Files.readAllBytes(file)));
                    }
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return images;
    }

    static String address(String type, byte[] content) {
        return "data:" + type + ";base64," + Base64.getEncoder().encodeToString(content);
    }
}
