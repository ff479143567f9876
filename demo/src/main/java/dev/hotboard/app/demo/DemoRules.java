package dev.hotboard.app.demo;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.PartState;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.Objects;

/**
 * Gives the demo's rankings to a site that has never had rules. As a part of its health, it keeps the site from being
 * ready until they are served, so whoever waits for readiness applies their own rules after these.
 */
public final class DemoRules {
    private static final String PATH = "/api/admin/rules";

    /** A site's first ranker makes this version. Any rules raise it, even {@code {}}, which otherwise reads as none. */
    private static final long UNTOUCHED = 1;

    private final DemoClient admin;
    private long applied;
    private volatile PartState state = PartState.starting("not applied yet");

    public DemoRules(URI address, String adminToken) {
        this.admin = new DemoClient(address).bearing(adminToken);
    }

    public PartState state() {
        return state;
    }

    /** Applies them or looks how far they are. For one thread, to be called until ready. */
    public void advance() {
        if (state.status() == PartState.Status.UP) {
            return;
        }
        try {
            state = step();
        } catch (IOException notYet) {
            state = PartState.starting(Causes.summary(notYet));
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    private PartState step() throws IOException, InterruptedException {
        JsonNode status = admin.call("GET", PATH);
        long served = status.path("servedVersion").asLong();
        if (applied == 0) {
            if (status.path("version").asLong() > UNTOUCHED) {
                return PartState.up("those in force were kept");
            }
            if (served < UNTOUCHED) {
                return PartState.starting("the built-in rankings are not served yet");
            }
            applied = admin.putYaml(PATH, file()).path("version").asLong();
        }
        return served >= applied
                ? PartState.up("those of the demo were served")
                : PartState.starting("the history is being counted under those of the demo");
    }

    private static byte[] file() throws IOException {
        try (InputStream rules = Objects.requireNonNull(DemoRules.class.getResourceAsStream("rules.yaml"))) {
            return rules.readAllBytes();
        }
    }
}
