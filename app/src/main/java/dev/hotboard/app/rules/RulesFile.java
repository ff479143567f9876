package dev.hotboard.app.rules;

import dev.hotboard.app.settings.RankingSettings;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.InvalidRulesException;
import dev.hotboard.rules.SiteRules;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** The rules that a command is given. They are read once, since the file may be a pipe. */
final class RulesFile {
    private final File file;
    private final byte[] bytes;

    RulesFile(File file) {
        this.file = file;
        try (InputStream text = new FileInputStream(file)) {
            this.bytes = text.readNBytes(SiteRules.MAX_BYTES + 1);
        } catch (IOException unreadable) {
            throw new StartupException("Cannot read the rules: " + Causes.summary(unreadable) + ".", unreadable);
        }
    }

    SiteRules parse(RankingRules settings) {
        try {
            return SiteRules.parse(bytes, settings);
        } catch (InvalidRulesException wrong) {
            throw new StartupException(file + ": " + wrong.getMessage(), wrong);
        }
    }

    /** The bytes of valid rules. An empty file is more likely an accident than the wish to have none. */
    byte[] toApply(Settings settings) {
        if (bytes.length == 0) {
            throw new StartupException(file + " is empty. To remove all of the site's own rules, write {} into it.");
        }
        parse(RankingSettings.rules(settings));
        return bytes;
    }
}
