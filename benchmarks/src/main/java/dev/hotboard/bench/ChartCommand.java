package dev.hotboard.bench;

import dev.hotboard.bench.report.Chart;
import dev.hotboard.plumbing.http.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code ./hotboard bench chart}. */
@Command(name = "chart", description = "Draw the ratios of a --json file as SVG.")
final class ChartCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "JSON")
    private Path json = Path.of("");

    @Parameters(index = "1", paramLabel = "SVG")
    private Path svg = Path.of("");

    @Override
    public Integer call() throws IOException {
        Files.writeString(svg, Chart.of(Json.MAPPER.readTree(json.toFile())));
        return 0;
    }
}
