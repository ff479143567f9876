package dev.hotboard.app.chaos;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.settings.Settings;
import dev.hotboard.app.testing.HotboardProcess;
import dev.hotboard.app.testing.TestNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.assertj.core.util.Files;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class CrashIT {
    private static final Map<String, String> SETTINGS = Map.of("HOTBOARD_ZONE", TestNode.zoneAtNoon());

    @Test
    void afterSigkillOfEverythingUnderUpAndAWipedRedisTheListsAreExactAndTheAuditIsClean(@TempDir Path dataDir) {
        try (HotboardProcess first = HotboardProcess.up(dataDir, SETTINGS).awaitReady();
                Trial trial = new Trial(first.api(), Settings.load(dataDir, Map.of()), 1)) {
            trial.probe.awaitFreshList("before");
            await().atMost(TestNode.PATIENCE)
                    .until(() -> trial.ledger.acknowledged().size() >= 300);

            trial.ledger.loseRedis(() -> {
                List<ProcessHandle> servers = first.handle().children().toList();
                assertThat(servers).hasSize(2).allMatch(ProcessHandle::destroyForcibly);
                first.kill();
            });
            trial.load.close();
            await().atMost(TestNode.PATIENCE).until(() -> first.survivors().isEmpty());
            Files.delete(dataDir.resolve("redis").toFile());
            assertThat(dataDir.resolve("redis")).doesNotExist();

            try (HotboardProcess second = HotboardProcess.up(dataDir, SETTINGS, first.port())) {
                second.awaitReady();
                Findings findings = trial.finish(Trial.SLOW_SAVE);
                assertThat(findings.differences()).as("%s", findings).isEmpty();
                assertThat(trial.ledger.surprises()).isEmpty();
                try (HotboardProcess audit = HotboardProcess.run(dataDir, Map.of(), "audit")) {
                    assertThat(audit.awaitExit()).as(audit::output).isZero();
                }
            }
        }
    }
}
