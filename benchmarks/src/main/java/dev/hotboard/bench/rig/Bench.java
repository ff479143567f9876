package dev.hotboard.bench.rig;

import dev.hotboard.bench.report.Report;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What every part is given.
 *
 * @param log a real log of events, if the user named one
 * @param release a built checkout of an earlier release, if the user named one
 * @param rules a site's own rules, as YAML or JSON
 */
public record Bench(
        Rig rig,
        Plan plan,
        Report report,
        @Nullable Path log,
        @Nullable Path release,
        String rules) {}
