package dev.hotboard.app.rejects;

import dev.hotboard.app.settings.Connections;
import dev.hotboard.app.settings.Settings;
import picocli.CommandLine.Command;

/** {@code hotboard dead-letters}. */
@Command(
        name = "dead-letters",
        description = "Lists, retries or drops the records of the events topic that could not be used.",
        subcommands = {ListCommand.class, RetryCommand.class, DropCommand.class})
public final class DeadLettersCommand extends RejectsCommand {
    @Override
    String noun() {
        return "dead letter";
    }

    @Override
    RejectStore open(Settings settings) {
        return new DeadLetterStore(Connections.kafka(settings));
    }
}
