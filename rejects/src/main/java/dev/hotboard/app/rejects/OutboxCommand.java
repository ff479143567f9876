package dev.hotboard.app.rejects;

import dev.hotboard.app.settings.Connections;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.plumbing.sql.Database;
import picocli.CommandLine.Command;

/** {@code hotboard outbox}. */
@Command(
        name = "outbox",
        description = "Lists, retries or drops the outbox rows that the relay has parked.",
        subcommands = {ListCommand.class, RetryCommand.class, DropCommand.class})
public final class OutboxCommand extends RejectsCommand {
    @Override
    String noun() {
        return "parked row";
    }

    @Override
    RejectStore open(Settings settings) {
        return new ParkedRowStore(Database.forLongQueries(Connections.outbox(settings)));
    }
}
