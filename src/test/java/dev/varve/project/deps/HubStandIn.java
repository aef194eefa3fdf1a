package dev.varve.project.deps;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.varve.format.Json;
import dev.varve.format.Plain;
import dev.varve.format.Yaml;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;

/** A package hub and file server on the loopback interface. Paths under {@code /moved} redirect to the same without it. */
final class HubStandIn implements AutoCloseable {
    final Map<String, byte[]> files = new ConcurrentHashMap<>();
    final Map<String, String> authorizations = new ConcurrentHashMap<>();
    final AtomicInteger faultsToCome = new AtomicInteger();

    private final Map<String, Map<String, Object>> catalogues = new LinkedHashMap<>();
    private final HttpServer server;

    HubStandIn() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** Publishes a release, whose file {@code VERSION} holds its version. {@code details} is YAML for its entry. */
    HubStandIn publish(String name, String version, String details) {
        String project = name.split("/")[1];
        String archive = "/archives/" + name + "/" + version;
        files.put(archive, archive("top/dbt_project.yml", "name: " + project, "top/VERSION", version));
        Map<String, Object> release = Plain.mapOf("name", project, "packages", List.of());
        release.put("downloads", Map.of("tarball", url() + "/moved" + archive));
        release.putAll(Plain.map(Yaml.parse("details", details)));
        Plain.map(catalogue(name).get("versions")).put(version, release);
        return describe(name, "name", project);
    }

    HubStandIn describe(String name, String key, String value) {
        catalogue(name).put(key, value);
        files.put("/api/v1/" + name + ".json", Json.text(catalogue(name)).getBytes(UTF_8));
        files.put("/api/v1/index.json", Json.text(catalogues.keySet()).getBytes(UTF_8));
        return this;
    }

    private Map<String, Object> catalogue(String name) {
        return catalogues.computeIfAbsent(name, key -> Plain.mapOf("versions", new LinkedHashMap<>()));
    }

    /** A .tar.gz of alternating names and contents. Contents that start with "->" or "=>" make a soft or hard link. */
    static byte[] archive(String... namesAndContents) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(new GZIPOutputStream(bytes))) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
            for (int i = 0; i < namesAndContents.length; i += 2) {
                String contents = namesAndContents[i + 1];
                byte kind = contents.startsWith("->")
                        ? TarConstants.LF_SYMLINK
                        : contents.startsWith("=>") ? TarConstants.LF_LINK : TarConstants.LF_NORMAL;
                TarArchiveEntry entry = new TarArchiveEntry(namesAndContents[i], kind, true);
                byte[] body = kind == TarConstants.LF_NORMAL ? contents.getBytes(UTF_8) : new byte[0];
                entry.setLinkName(kind == TarConstants.LF_NORMAL ? "" : contents.substring(2));
                entry.setSize(body.length);
                tar.putArchiveEntry(entry);
                tar.write(body);
                tar.closeArchiveEntry();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            authorizations.put(path, String.valueOf(exchange.getRequestHeaders().getFirst("Authorization")));
            if (faultsToCome.getAndDecrement() > 0) {
                exchange.sendResponseHeaders(503, -1);
            } else if (path.startsWith("/moved")) {
                exchange.getResponseHeaders().add("Location", url() + path.substring("/moved".length()));
                exchange.sendResponseHeaders(302, -1);
            } else if (files.containsKey(path)) {
                exchange.sendResponseHeaders(200, files.get(path).length);
                exchange.getResponseBody().write(files.get(path));
            } else {
                exchange.sendResponseHeaders(404, -1);
            }
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
