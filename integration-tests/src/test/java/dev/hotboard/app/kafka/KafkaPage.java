package dev.hotboard.app.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads docs/kafka.md, so that the tests do what it tells an operator to do. */
final class KafkaPage {
    private KafkaPage() {}

    /** The rows of the section's table; each cell is its list of items. */
    static List<List<List<String>>> table(String heading) throws IOException {
        return section(heading)
                .filter(line -> line.startsWith("| `"))
                .map(line -> Stream.of(line.substring(1).split("\\|"))
                        .map(cell -> List.of(cell.replace("`", "").strip().split(", ")))
                        .toList())
                .toList();
    }

    static Map<String, String> exports(String heading) throws IOException {
        return pairs(section(heading)
                .filter(line -> line.startsWith("export "))
                .map(line -> line.substring("export ".length())));
    }

    static Map<String, String> pairs(Stream<String> assignments) {
        return assignments
                .filter(assignment -> !assignment.isEmpty())
                .map(assignment -> assignment.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    }

    private static Stream<String> section(String heading) throws IOException {
        List<String> lines = Files.readAllLines(Path.of("../docs/kafka.md"));
        assertThat(lines).contains(heading);
        return lines.stream().skip(lines.indexOf(heading) + 1).takeWhile(line -> !line.startsWith("#"));
    }
}
