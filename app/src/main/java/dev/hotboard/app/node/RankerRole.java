package dev.hotboard.app.node;

import static dev.hotboard.app.settings.SettingsCatalog.STANDBY_REPLICAS;

import dev.hotboard.app.node.Servers.Need;
import dev.hotboard.app.settings.RankingSettings;
import dev.hotboard.ranker.Ranker;
import dev.hotboard.ranker.RankerConfig;
import redis.clients.jedis.RedisClient;

/** Ranks the events topic and copies the lists to Redis. */
final class RankerRole {
    private RankerRole() {}

    static void start(Wiring wiring) {
        int historyDays = RankingSettings.historyDays(wiring.settings());
        RankerConfig config = new RankerConfig(
                wiring.servers().kafka(Need.VITAL),
                RankingSettings.rules(wiring.settings()),
                wiring.dataDir().resolve("ranker"),
                wiring.settings().get(STANDBY_REPLICAS),
                historyDays);
        RedisClient redis = wiring.servers().redis(Need.VITAL);
        wiring.own(wiring.servers()
                .withKafka(config.kafka(), "start the ranker", () -> Ranker.start(config, redis, wiring.monitor())));
    }
}
