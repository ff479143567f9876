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
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** What {@code up} and {@code infra} share: holding the data directory and running the servers that were not given. */
record LocalRun(Path dataDir, RunSettings settings, Consumer<String> progress) {
    /**
     * Returns when everything has stopped again.
     *
     * @param check runs once the directory is held, before anything slow
     * @param body runs while the servers do, calls {@link #storeSettings}, and returns when it is told to stop
     */
    void run(Runnable check, Consumer<StopSignal> body) throws IOException {
        try (StopSignal stop = new StopSignal()) {
            try (DataDirectory directory = DataDirectory.claim(dataDir)) {
                settings.followSource(Settings.readFile(dataDir));
                check.run();
                withServers(directory, stop, body);
            }
            progress.accept("Stopped. The data is in " + dataDir);
        }
    }

    /** To be called once nothing can refuse the settings any more, since every later start takes them over. */
    void storeSettings() {
        new EnvFile(dataDir, progress).write(settings.values());
    }

    private void withServers(DataDirectory directory, StopSignal stop, Consumer<StopSignal> body) {
        try (LocalStack stack = new LocalStack(directory.path(), new Programs(System.getenv(), progress))) {
            EnvFile env = new EnvFile(dataDir, progress);
            // At once, or the next start would take a port that the directory has lost for a server of the user's.
            env.replaceValues(stack::currentAddress);
            List<Server> servers = settings.follow(env.read(), stack, progress);
            if (!servers.isEmpty()) {
                progress.accept(servers.stream()
                        .map(server -> server.name() + " on port " + server.port())
                        .collect(Collectors.joining(", ", "Starting ", "")));
            }
            if (!stop.comesBefore(stack.start(servers))) {
                body.accept(stop);
            }
        } catch (LocalStackException failure) {
            throw new StartupException(String.valueOf(failure.getMessage()), failure);
        }
    }
}
