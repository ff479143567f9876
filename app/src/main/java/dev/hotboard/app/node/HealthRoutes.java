package dev.hotboard.app.node;

import dev.hotboard.app.gateway.Instances;
import dev.hotboard.plumbing.health.Health;
import dev.hotboard.plumbing.health.PartState;
import dev.hotboard.plumbing.health.PartState.Status;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.plumbing.http.Routes;
import io.javalin.http.Context;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Liveness and readiness. */
record HealthRoutes(Health health, ShutdownNotice notice) implements Routes {
    record Readiness(Status status, Map<String, PartState> parts) {}

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.get("/health/live", this::live);
        router.get("/health/ready", this::ready);
    }

    private void live(Context request) {
        if (notice.hasBegun()) {
            request.header(Instances.LEAVING, "true");
        }
        request.json(Map.of("status", Status.UP));
    }

    private void ready(Context request) {
        Map<String, PartState> parts = health.parts();
        List<String> obstacles = parts.entrySet().stream()
                .filter(part -> part.getValue().status().compareTo(Status.DEGRADED) > 0)
                .map(part -> part.getKey() + " is " + part.getValue().status())
                .toList();
        if (!obstacles.isEmpty()) {
            throw Problem.unavailable("Not ready: " + String.join(", ", obstacles) + ".")
                    .with("parts", parts);
        }
        Status worst = parts.values().stream()
                .map(PartState::status)
                .max(Comparator.naturalOrder())
                .orElse(Status.UP);
        request.json(new Readiness(worst, parts));
    }
}
