package dev.hotboard.projection;

import dev.hotboard.lists.Scope;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.Generation;
import dev.hotboard.rules.RankingRule;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import redis.clients.jedis.UnifiedJedis;

/**
 * Reads lists of the four built-in rankings from Redis. Safe for many threads; Jedis's exceptions pass through.
 *
 * @deprecated It knows only the four built-in rankings. The HTTP API serves all of a site's.
 */
@Deprecated
public final class ListReader {
    private final ServedRankings served;
    private final RankingRules rules;

    public ListReader(UnifiedJedis redis, RankingRules rules) {
        this.served = new ServedRankings(redis, rules);
        this.rules = rules;
    }

    public StoredList read(ListId list) {
        return readAll(List.of(list)).get(0);
    }

    /** The lists, in the order in which they were asked for. */
    public List<StoredList> readAll(List<ListId> lists) {
        Optional<List<ServedList>> read = served.withGeneration(generation -> served.lists(
                generation,
                lists.stream().map(list -> requestOf(list, generation)).toList()));
        return IntStream.range(0, lists.size())
                .mapToObj(i -> read.map(all -> StoredList.of(lists.get(i), all.get(i), served))
                        .orElseGet(() -> StoredList.notFilled(lists.get(i))))
                .toList();
    }

    private ListRequest requestOf(ListId list, Generation generation) {
        RankingRule ranking =
                generation.rules().scorer(list.ranking().label()).orElseThrow().rule();
        LocalDate date = Objects.requireNonNullElseGet(list.date(), () -> LocalDate.now(rules.zone()));
        return ListRequest.of(ranking, date, Scope.ofBoard(list.boardId()));
    }
}
