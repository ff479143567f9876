package dev.hotboard.bench.site;

import dev.hotboard.bench.report.Ratio;
import dev.hotboard.bench.rig.Bench;
import dev.hotboard.bench.rig.Site;
import dev.hotboard.bench.rig.Wait;
import dev.hotboard.bench.rig.Worker;
import dev.hotboard.bench.worker.Contender;
import java.time.Duration;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;

/** GETs of a full list from the whole of Hotboard, beside Javalin answering with the same bytes from a constant. */
public record Reads(Bench bench) {
    private static final String PATH = "/api/rankings/daily";
    private static final int LIKES = 200;
    private static final Duration LEAD_IN = Duration.ofSeconds(1);

    public void measure() throws Exception {
        Worker hotboard = bench.rig().worker(Contender.HOTBOARD);
        Worker constant = bench.rig().worker(Contender.CONSTANT);
        try (Site site = bench.rig().newSite(Visitors.atNoon())) {
            byte[] body = hotboard.running(site, () -> fullList(site));
            try (Site bare = bench.rig()
                    .newSite(Map.of(Contender.BODY, Base64.getEncoder().encodeToString(body)))) {
                rate(hotboard, site, body, bench.plan().warmUp(), LEAD_IN);
                rate(constant, bare, body, bench.plan().warmUp(), LEAD_IN);
                Duration window = bench.plan().window();
                for (int round = 0; round < bench.plan().rounds(); round++) {
                    bench.report().add("reads.hotboard", "requests/s", rate(hotboard, site, body, LEAD_IN, window));
                    bench.report().add("reads.constant", "requests/s", rate(constant, bare, body, LEAD_IN, window));
                }
            }
        }
        bench.report().ratio(Ratio.READS_VS_CONSTANT, "reads.hotboard", "reads.constant");
    }

    private static byte[] fullList(Site site) throws Exception {
        Visitors visitors = new Visitors(site, LIKES);
        LikeStream likes = new LikeStream(visitors.write(20, "board"));
        try (Liker liker = visitors.liker();
                Http reader = new Http(site.port())) {
            for (int number = 0; number < LIKES; number++) {
                likes.send(liker, number);
            }
            Wait.until("the list to match the likes", () -> likes.isListedIn(Visitors.served(reader, "board")));
            // The site's list may be a moment behind the board's.
            Thread.sleep(LEAD_IN.toMillis());
            return reader.get(PATH);
        }
    }

    private static double rate(Worker server, Site site, byte[] body, Duration leadIn, Duration window)
            throws Exception {
        Crowd.Request<Http> read = (http, number) -> {
            if (!Arrays.equals(http.get(PATH), body)) {
                throw new IllegalStateException("A read did not return the list");
            }
        };
        return server.running(site, () -> {
            try (Crowd<Http> crowd = new Crowd<>(() -> new Http(site.port()))) {
                crowd.warm(leadIn, read);
                return crowd.flood(window, read);
            }
        });
    }
}
