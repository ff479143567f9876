package dev.hotboard.app.rejects;

import dev.hotboard.app.settings.DataDirOption;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** A command that removes rejects from their store. It never means all of them unless it is told so. */
abstract class ChangeCommand implements Runnable {
    @Spec
    private @Nullable CommandSpec spec;

    @Mixin
    private final DataDirOption dataDir = new DataDirOption();

    @Parameters(paramLabel = "ID", arity = "0..1", description = "An id that `list` shows.")
    private Optional<String> id = Optional.empty();

    @Option(names = "--all", description = "All of them.")
    private boolean all;

    abstract long change(RejectStore store, Optional<String> id);

    abstract String pastTense();

    @Override
    public final void run() {
        CommandLine command = Objects.requireNonNull(spec).commandLine();
        RejectsCommand parent = command.getParent().getCommand();
        if (all == id.isPresent()) {
            throw new ParameterException(command, "Give either an ID or --all.");
        }
        long count = parent.apply(dataDir.settings(), id, store -> change(store, id));
        command.getOut().println(pastTense() + " " + parent.counted(count) + ".");
    }
}
