package dev.hotboard.app.rejects;

import java.util.Optional;
import picocli.CommandLine.Command;

@Command(name = "drop", description = "Discards one or all for good.")
final class DropCommand extends ChangeCommand {
    @Override
    long change(Shelf shelf, Optional<String> id) {
        return shelf.drop(id);
    }

    @Override
    String pastTense() {
        return "Dropped";
    }
}
