package dev.varve.engine.explorer;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.ErrorCode;
import dev.varve.engine.invocation.Failures;
import dev.varve.engine.invocation.Invocation;
import dev.varve.format.Json;
import dev.varve.format.Plain;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Answers the server's requests. Every path that it serves is named here, so none can lead to another file.
 *
 * @param hosts the names by which the server may be called, in lower case
 */
record Requests(Invocation invocation, LiveProject project, Questions questions, Set<String> hosts)
        implements HttpHandler {
    private static final String JSON = "application/json";
    private static final Set<String> ARTIFACTS = Set.of("/manifest.json", "/catalog.json");

    private record Response(int status, String type, String body) {}

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Response response;
            try {
                response = respond(exchange);
            } catch (RuntimeException failure) {
                Diagnostic fault = Failures.describe(failure, invocation);
                response = fault(status(fault.code().category()), fault);
            }
            Headers headers = exchange.getResponseHeaders();
            headers.set("Content-Type", response.type() + "; charset=utf-8");
            headers.set("Cache-Control", "no-store");
            headers.set("X-Content-Type-Options", "nosniff");
            headers.set("Content-Security-Policy", "frame-ancestors 'none'");
            headers.set("Cross-Origin-Resource-Policy", "same-origin");
            headers.set("Allow", "GET, HEAD");
            boolean hasBody = !exchange.getRequestMethod().equals("HEAD");
            byte[] body = response.body().getBytes(StandardCharsets.UTF_8);
            exchange.sendResponseHeaders(response.status(), hasBody ? body.length : -1);
            if (hasBody) {
                exchange.getResponseBody().write(body);
            }
        }
    }

    private Response respond(HttpExchange exchange) throws IOException {
        if (!isCalledByItsName(exchange)) {
            return refusal(403, "This server does not answer to that host name. --allowed-host adds one.");
        }
        if (!Set.of("GET", "HEAD").contains(exchange.getRequestMethod())) {
            return refusal(405, "This server only reads.");
        }
        String path = exchange.getRequestURI().getRawPath();
        LiveProject.State state = project.current();
        if (path.equals("/") || path.equals("/" + Site.FILE)) {
            return new Response(200, "text/html", state.page());
        }
        // Another site's page could not read an answer, but it could keep the warehouse busy.
        String asker = exchange.getRequestHeaders().getFirst("Sec-Fetch-Site");
        if (asker != null && asker.endsWith("-site")) {
            return refusal(403, "This server answers only its own pages.");
        }
        if (ARTIFACTS.contains(path)) {
            Path file = state.workspace().project().targetDirectory().resolve(path.substring(1));
            return Files.isRegularFile(file)
                    ? new Response(200, JSON, Files.readString(file))
                    : refusal(404, "`varve docs generate` has not written that file yet.");
        }
        if (path.equals("/api/runs")) {
            return json(200, SiteData.lastRuns(state.workspace()));
        }
        Optional<Questions.Question> question =
                questions.at(path, parameters(exchange.getRequestURI().getRawQuery()));
        return question.isPresent()
                ? json(200, questions.answer(state.workspace(), question.get()))
                : refusal(404, "There is nothing at this address.");
    }

    /** Any site can point a name of its own at this machine, and its pages could then read what is served. */
    private boolean isCalledByItsName(HttpExchange exchange) {
        String host = Objects.requireNonNullElse(exchange.getRequestHeaders().getFirst("Host"), "")
                .toLowerCase(Locale.ROOT)
                .replaceFirst(":\\d+$", "");
        return hosts.contains(host)
                || host.equals(exchange.getLocalAddress().getAddress().getHostAddress());
    }

    private static Map<String, List<String>> parameters(@Nullable String query) {
        Map<String, List<String>> parameters = new LinkedHashMap<>();
        for (String pair : Objects.requireNonNullElse(query, "").split("&")) {
            String[] parts = pair.split("=", 2);
            if (parts.length == 2) {
                parameters
                        .computeIfAbsent(parts[0], name -> new ArrayList<>())
                        .add(URLDecoder.decode(parts[1], StandardCharsets.UTF_8));
            }
        }
        return parameters;
    }

    private static int status(ErrorCode.Category category) {
        return switch (category) {
            case USAGE -> 400;
            case PROJECT, TEMPLATE -> 422;
            case WAREHOUSE -> 503;
            case INTERNAL -> 500;
        };
    }

    private Response refusal(int status, String message) {
        return fault(status, Diagnostic.of(ExplorerErrorCode.REQUEST_REFUSED, message));
    }

    private Response fault(int status, Diagnostic fault) {
        return json(status, Plain.mapOf("code", fault.code().name(), "message", fault.message(), "hint", fault.hint()));
    }

    private Response json(int status, Object value) {
        return new Response(status, JSON, Json.text(invocation.secrets().maskAll(value)));
    }
}
