package dev.hotboard.app.up;

import dev.hotboard.app.settings.Settings;
import dev.hotboard.localstack.LocalStack;
import dev.hotboard.localstack.LocalStackException;
import dev.hotboard.localstack.Programs;
import dev.hotboard.localstack.Server;
import dev.hotboard.plumbing.health.StartupException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** What {@code up} and {@code infra} share: holding the data directory and running the servers that were not given. */
record LocalRun(Path dataDir, RunSettings settings, Consumer<String> progress) {
    /**
     * Returns when everything has stopped again.
     *
     * @param check runs once the directory is held, before anything slow
     * @param body runs while the servers do, and returns when it is told to stop
     */
    void run(Runnable check, Consumer<StopSignal> body) throws IOException {
        try (StopSignal stop = new StopSignal()) {
            try (DataDirectory directory = DataDirectory.claim(dataDir)) {
                check.run();
                Map<String, String> lastRun = Settings.readFile(directory.path());
                settings.follow(lastRun, progress);
                withServers(stop, () -> {
                    // Only now, so that whoever waits for the file finds the servers answering.
                    settings.write(dataDir, progress);
                    try {
                        body.accept(stop);
                    } catch (StartupException refused) {
                        settings.restoreRetention(lastRun);
                        settings.write(dataDir, notice -> {});
                        throw refused;
                    }
                });
            }
            progress.accept("Stopped. The data is in " + dataDir);
        }
    }

    private void withServers(StopSignal stop, Runnable body) {
        try (LocalStack stack = new LocalStack(dataDir, new Programs(System.getenv(), progress))) {
            List<Server> servers = settings.useMissingServers(stack);
            if (!servers.isEmpty()) {
                progress.accept(servers.stream()
                        .map(server -> server.name() + " on port " + server.port())
                        .collect(Collectors.joining(", ", "Starting ", "")));
            }
            if (!stop.comesBefore(stack.start(servers))) {
                body.run();
            }
        } catch (LocalStackException failure) {
            throw new StartupException(String.valueOf(failure.getMessage()), failure);
        }
    }
}
