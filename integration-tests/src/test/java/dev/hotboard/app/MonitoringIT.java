package dev.hotboard.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.hotboard.app.source.Forum;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.TestServers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the dashboard, the alert rules and the manual to what a running node exports. */
class MonitoringIT {
    private static final Pattern METRIC = Pattern.compile("\\b((?:hotboard|jvm|process)_\\w+)");
    private static final Pattern GROUPED_LABEL = Pattern.compile("by \\((\\w+)\\)");
    private static final Pattern SELECTED_LABEL = Pattern.compile("(\\w+)[=!]~?\"");
    private static final Set<String> LABELS_FROM_PROMETHEUS = Set.of("job", "instance");

    private static String scraped;

    @BeforeAll
    static void scrape(@TempDir Path dataDir) {
        try (TestNode hotboard = TestNode.start(TestNode.installation(TestServers.shared()), dataDir, "all")) {
            scraped = hotboard.admin().get("/metrics").text();
        }
        Map<String, String> settings = TestNode.installation(TestServers.shared());
        settings.putAll(Forum.onPostgres(TestServers.shared()).withTables().asSource(dataDir));
        try (TestNode source = TestNode.start(settings, dataDir, "all")) {
            scraped += source.admin().get("/metrics").text();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"dashboard.json", "alerts.yml"})
    void everyMetricAndLabelInAQueryIsExported(String file) throws IOException {
        List<String> queries = new YAMLMapper()
                .readTree(Path.of("../docker/monitoring", file).toFile())
                .findValuesAsText("expr");

        assertThat(queries).isNotEmpty().allSatisfy(query -> {
            for (String metric : all(METRIC, query)) {
                Set<String> labels = all(SELECTED_LABEL, String.join("\n", seriesOf(metric)));
                labels.addAll(LABELS_FROM_PROMETHEUS);
                assertThat(labels)
                        .as(query)
                        .containsAll(all(GROUPED_LABEL, query))
                        .containsAll(all(SELECTED_LABEL, query));
            }
        });
    }

    @Test
    void everyMetricOnTheOperationsPageIsExported() throws IOException {
        String page = Files.readString(Path.of("../docs/operations.md"));

        assertThat(all(Pattern.compile("`(hotboard_\\w+)[`{]"), page))
                .isNotEmpty()
                .allSatisfy(metric -> assertThat(scraped).contains("# TYPE " + metric + " "));
    }

    private static List<String> seriesOf(String metric) {
        List<String> series =
                scraped.lines().filter(line -> line.matches(metric + "[ {].*")).toList();
        assertThat(series).as("the series of " + metric).isNotEmpty();
        return series;
    }

    private static Set<String> all(Pattern pattern, String text) {
        return pattern.matcher(text)
                .results()
                .map(found -> found.group(1))
                .collect(Collectors.toCollection(HashSet::new));
    }
}
