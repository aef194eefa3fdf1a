package dev.varve.engine.explorer;

import dev.varve.engine.invocation.Secrets;
import dev.varve.engine.invocation.Version;
import dev.varve.engine.run.Workspace;
import dev.varve.format.Json;
import dev.varve.format.Resources;
import dev.varve.project.artifact.Compilation;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The explorer as one HTML file, which holds its data, its code and its libraries. */
public final class Site {
    /** Its name in the target folder. */
    public static final String FILE = "index.html";

    private static final Pattern SLOT = Pattern.compile("@(\\w+)@");
    /** As in the manifest, ids and names are not masked. The page sends them back to the server. */
    private static final Set<String> NAMES = Set.of("id", "node", "name", "package");

    private static final String OFFLINE = "data-live=\"false\"";

    private Site() {}

    /** @param catalog catalog.json, or nothing */
    public static String html(Workspace workspace, Map<String, Compilation> compilations, Map<String, Object> catalog) {
        SiteData data = SiteData.of(workspace, compilations, catalog);
        Secrets secrets = workspace.invocation().secrets();
        // Only scripts that carry it may run, so markup that got past the sanitiser would still do nothing.
        String nonce = UUID.randomUUID().toString();
        Map<String, String> slots = Map.of(
                "generator", generator(),
                "nonce", nonce,
                "style", Resources.text("explorer/style.css"),
                "outline", inScript(secrets.maskAll(data.outline(), NAMES)),
                "details", inScript(secrets.maskAll(data.details())),
                "modules", inScript(Map.of("imports", modules())),
                "libraries", libraries(nonce));
        return SLOT.matcher(Resources.text("explorer/page.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(Objects.requireNonNull(slots.get(slot.group(1)))));
    }

    /** Whether this release wrote the file, so that its code asks what the server answers. dbt's has the same name. */
    static boolean isOurs(String html) {
        return html.contains("<meta name=\"generator\" content=\"" + generator() + "\">");
    }

    /** The same page, told that a server stands behind it. */
    static String live(String html) {
        return html.replaceFirst(OFFLINE, "data-live=\"true\"");
    }

    private static String generator() {
        return "Varve " + Version.varve();
    }

    /** Without a {@code <}, no text can end the element. */
    private static String inScript(@Nullable Object value) {
        return Json.text(value).replace("<", "\\u003c");
    }

    /** An import map, which lets the modules stay as they are written with no bundler in the build. */
    private static Map<String, String> modules() {
        Map<String, String> modules = new LinkedHashMap<>();
        Resources.text("explorer/modules.txt")
                .lines()
                .forEach(name -> modules.put("varve/" + name, address(Resources.text("explorer/" + name))));
        return modules;
    }

    private static String libraries(String nonce) {
        StringBuilder tags = new StringBuilder();
        Resources.text("explorer/libraries.txt")
                .lines()
                .forEach(path -> tags.append("<script nonce=\"%s\" src=\"%s\"></script>\n"
                        .formatted(nonce, address(Resources.library(path)))));
        return tags.toString();
    }

    private static String address(String script) {
        return Images.address("text/javascript;charset=utf-8", script.getBytes(StandardCharsets.UTF_8));
    }
}
