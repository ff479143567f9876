package dev.hotboard.app.rules;

import dev.hotboard.app.settings.Settings;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.PartState;
import dev.hotboard.plumbing.health.StartupException;
import java.io.File;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The rules that {@code up} is given. As a part of its health, they keep it from being ready until they are served. */
public final class StartingRules {
    private final byte[] rules;
    private @Nullable RulesChange change;
    private volatile PartState state = PartState.starting("not applied yet");

    /** @throws StartupException if the file cannot be read or its rules are wrong */
    public StartingRules(File file, Settings settings) {
        this.rules = new RulesFile(file).toApply(settings);
    }

    public PartState state() {
        return state;
    }

    /** Applies them or looks how far they are, through the API in the settings. For one thread, to be called until ready. */
    public void advance(Settings settings) {
        if (state.status() == PartState.Status.UP) {
            return;
        }
        RulesClient client = new RulesClient(settings);
        try {
            if (change == null) {
                change = new RulesChange(client.put(rules));
            }
            RulesClient.Status status = client.status();
            state = switch (change.stageAt(status)) {
                case COUNTING -> PartState.starting(status.describe());
                case SERVED -> PartState.up("those of --rules were served");
                case OVERTAKEN -> PartState.up("a later change replaced those of --rules");
            };
        } catch (IOException notYet) {
            state = PartState.starting(Causes.summary(notYet));
        }
    }
}
