package dev.hotboard.app.rules;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/** Follows some rules that have been stored, until their lists are served or other rules take their place. */
final class RulesChange {
    enum Stage {
        COUNTING,
        SERVED,
        OVERTAKEN
    }

    private long version;
    private @Nullable JsonNode rules;

    RulesChange(long version) {
        this.version = version;
    }

    long version() {
        return version;
    }

    Stage stageAt(RulesClient.Status status) {
        // A ranker that starts with other settings gives the same rules a new version.
        if (status.version() == version || status.rules().equals(rules)) {
            version = status.version();
            rules = status.rules();
        }
        if (status.version() > version) {
            return Stage.OVERTAKEN;
        }
        return status.servedVersion() == version ? Stage.SERVED : Stage.COUNTING;
    }
}
