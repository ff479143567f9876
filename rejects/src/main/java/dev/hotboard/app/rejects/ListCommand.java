package dev.hotboard.app.rejects;

import dev.hotboard.app.settings.DataDirOption;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "list", description = "Shows each with its id, time, origin and reason, or one in full.")
final class ListCommand implements Runnable {
    @Spec
    private @Nullable CommandSpec spec;

    @Mixin
    private final DataDirOption dataDir = new DataDirOption();

    @Parameters(paramLabel = "ID", arity = "0..1", description = "The one to show in full.")
    private Optional<String> id = Optional.empty();

    @Override
    public void run() {
        CommandLine command = Objects.requireNonNull(spec).commandLine();
        RejectsCommand parent = command.getParent().getCommand();
        PrintWriter out = command.getOut();
        AtomicLong shown = new AtomicLong();
        parent.apply(dataDir.settings(), id, store -> {
            store.list(id, reject -> {
                (id.isPresent() ? reject.details() : List.of(reject.line())).forEach(out::println);
                shown.incrementAndGet();
            });
            return shown.get();
        });
        if (shown.get() == 0) {
            out.println("No " + parent.noun() + "s.");
        }
    }
}
