package dev.hotboard.app.rules;

import dev.hotboard.app.settings.DataDirOption;
import dev.hotboard.rules.SiteRules;
import java.io.File;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code hotboard rules}. */
@Command(name = "rules", description = "Work with a file of your own signals and rankings.")
public final class RulesCommand {
    @Spec
    private CommandSpec spec = CommandSpec.create();

    RulesCommand() {}

    @Command(name = "check", description = "Check a rules file. Needs no server.")
    void check(
            @Parameters(paramLabel = "FILE", description = "The rules, as YAML or JSON.") File file,
            @Mixin DataDirOption dataDir) {
        SiteRules rules = RulesFile.read(file, dataDir.settings());
        spec.commandLine()
                .getOut()
                .printf(
                        "The rules are valid.%nSignals:  %s%nRankings: %s%n",
                        String.join(", ", rules.signalNames()), String.join(", ", rules.rankingNames()))
                .flush();
    }
}
