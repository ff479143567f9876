package dev.hotboard.bench.flink;

import java.net.URI;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Pipeline;

/** One task's share of the four rankings, for the site and for each board. It follows from the task's tallies. */
final class Rankings implements AutoCloseable {
    private static final long UNDATED = Long.MIN_VALUE;

    private record ListId(String ranking, long day, String board) {}

    private final Jedis redis;
    private final Map<ListId, Top> tops = new HashMap<>();
    private final Set<Top> changed = new HashSet<>();

    Rankings(String redisUrl) {
        this.redis = new Jedis(URI.create(redisUrl), 60_000);
    }

    void update(Map<String, Tally> articles) {
        articles.forEach(this::rank);
        try (Pipeline pipeline = redis.pipelined()) {
            changed.forEach(top -> top.write(pipeline));
        }
        changed.clear();
    }

    private void rank(String id, Tally tally) {
        for (int place = 0; place < tally.days.length; place += 2) {
            long day = tally.days[place];
            long week = 0;
            for (int other = 0; other < tally.days.length; other += 2) {
                week += mondayOf(tally.days[other]) == mondayOf(day) ? tally.days[other + 1] : 0;
            }
            if (day == Math.floorDiv(tally.createdAt, Tally.DAY_MILLIS)) {
                put("daily", day, id, tally, (double) tally.days[place + 1]);
            }
            put("active", day, id, tally, (double) tally.days[place + 1]);
            put("weekly", mondayOf(day), id, tally, (double) week);
        }
        put("trending", UNDATED, id, tally, tally.heat);
    }

    private void put(String ranking, long day, String id, Tally tally, double score) {
        Top.Entry entry = new Top.Entry(id, tally.createdAt, tally.title, tally.isListable() ? score : 0);
        for (String board : tally.board.isEmpty() ? List.of("") : List.of("", tally.board)) {
            Top top = tops.computeIfAbsent(
                    new ListId(ranking, day, board),
                    absent -> new Top(ranking + ":" + (day == UNDATED ? "" : LocalDate.ofEpochDay(day)) + ":" + board));
            if (top.put(entry)) {
                changed.add(top);
            }
        }
    }

    private static long mondayOf(long day) {
        return day - Math.floorMod(day + 3, 7);
    }

    @Override
    public void close() {
        redis.close();
    }
}
