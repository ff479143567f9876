package dev.hotboard.app.settings;

import static dev.hotboard.app.settings.SettingsCatalog.COMMENT_WEIGHT;
import static dev.hotboard.app.settings.SettingsCatalog.HALF_LIFE;
import static dev.hotboard.app.settings.SettingsCatalog.HISTORY_DAYS;
import static dev.hotboard.app.settings.SettingsCatalog.LIKE_WEIGHT;
import static dev.hotboard.app.settings.SettingsCatalog.RETENTION_DAYS;
import static dev.hotboard.app.settings.SettingsCatalog.TOP_SIZE;
import static dev.hotboard.app.settings.SettingsCatalog.UNRANKED_BOARDS;
import static dev.hotboard.app.settings.SettingsCatalog.VIEW_WEIGHT;
import static dev.hotboard.app.settings.SettingsCatalog.ZONE;

import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Weights;
import java.util.Set;

/** Turns settings into the rules that the ranker and its readers share. */
public final class RankingSettings {
    private RankingSettings() {}

    public static RankingRules rules(Settings settings) {
        return new RankingRules(
                settings.get(ZONE),
                new Weights(settings.get(LIKE_WEIGHT), settings.get(COMMENT_WEIGHT), settings.get(VIEW_WEIGHT)),
                settings.get(TOP_SIZE),
                settings.get(HALF_LIFE),
                settings.get(RETENTION_DAYS),
                Set.copyOf(settings.get(UNRANKED_BOARDS)));
    }

    /**
     * For how many days single events are kept; 0 for no limit.
     *
     * @throws StartupException if that is less than the retention
     */
    public static int historyDays(Settings settings) {
        int days = settings.find(HISTORY_DAYS).orElse(0);
        int retention = settings.get(RETENTION_DAYS);
        if (days != 0 && days < retention) {
            throw new StartupException(HISTORY_DAYS.name() + " must be at least " + RETENTION_DAYS.name() + " ("
                    + retention + "), not " + days + ".");
        }
        return days;
    }
}
