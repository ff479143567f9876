package dev.hotboard.app.rejects;

import java.util.Optional;
import picocli.CommandLine.Command;

@Command(
        name = "retry",
        description = "Sends one or all on their way again. What is still invalid returns under a new id.")
final class RetryCommand extends ChangeCommand {
    @Override
    long change(RejectStore store, Optional<String> id) {
        return store.retry(id);
    }

    @Override
    String pastTense() {
        return "Retried";
    }
}
