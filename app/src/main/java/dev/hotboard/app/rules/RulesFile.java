package dev.hotboard.app.rules;

import dev.hotboard.app.settings.RankingSettings;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.rules.InvalidRulesException;
import dev.hotboard.rules.SiteRules;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Reads the rules that a command is given. */
final class RulesFile {
    private RulesFile() {}

    static SiteRules read(File file, Settings settings) {
        try (InputStream bytes = new FileInputStream(file)) {
            return SiteRules.parse(bytes.readNBytes(SiteRules.MAX_BYTES + 1), RankingSettings.rules(settings));
        } catch (InvalidRulesException wrong) {
            throw new StartupException(file + ": " + wrong.getMessage(), wrong);
        } catch (IOException unreadable) {
            throw new StartupException("Cannot read the rules: " + Causes.summary(unreadable) + ".", unreadable);
        }
    }
}
