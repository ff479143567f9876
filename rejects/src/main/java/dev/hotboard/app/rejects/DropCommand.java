package dev.hotboard.app.rejects;

import java.util.Optional;
import picocli.CommandLine.Command;

@Command(name = "drop", description = "Discards one or all for good.")
final class DropCommand extends ChangeCommand {
    @Override
    long change(RejectStore store, Optional<String> id) {
        return store.drop(id);
    }

    @Override
    String pastTense() {
        return "Dropped";
    }
}
