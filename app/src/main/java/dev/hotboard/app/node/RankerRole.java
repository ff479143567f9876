package dev.hotboard.app.node;

import static dev.hotboard.app.settings.SettingsCatalog.STANDBY_REPLICAS;

import dev.hotboard.app.node.Servers.Need;
import dev.hotboard.app.settings.RankingSettings;
import dev.hotboard.ranker.Ranker;
import dev.hotboard.ranker.RankerConfig;

/** Ranks the events topic and copies the lists to Redis. */
final class RankerRole {
    private RankerRole() {}

    static void start(Wiring wiring) {
        RankerConfig config = new RankerConfig(
                wiring.servers().kafka(Need.VITAL),
                RankingSettings.rules(wiring.settings()),
                wiring.dataDir().resolve("ranker"),
                wiring.settings().get(STANDBY_REPLICAS));
        wiring.own(Ranker.start(config, wiring.servers().redis(Need.VITAL), wiring.monitor()));
    }
}
