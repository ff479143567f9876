package dev.hotboard.projection;

import dev.hotboard.lists.ListKey;
import dev.hotboard.lists.Scope;
import dev.hotboard.ranking.Candidate;
import dev.hotboard.ranking.CandidateFormat;
import dev.hotboard.ranking.Counts;
import dev.hotboard.ranking.Description;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.ListPart;
import dev.hotboard.ranking.Place;
import dev.hotboard.ranking.Ranking;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.ArticleCard;
import dev.hotboard.rules.Generation;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.Scorer;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The first release's lists in Redis. They are served while a site is upgraded, until its history has been counted. */
@SuppressWarnings("deprecation")
final class ReleasedLists {
    private ReleasedLists() {}

    static List<ListEntry> entries(byte[] part, Scorer scorer) {
        List<ListEntry> entries = new ArrayList<>();
        for (Candidate candidate : CandidateFormat.read(part)) {
            Place place = candidate.place();
            Counts counts = candidate.counts();
            entries.add(new ListEntry(
                    new Place(scorer.keyOfReleased(place.score()), place.createdAt(), place.articleId()),
                    candidate.description().boardId(),
                    null,
                    candidate.description().hashCode(),
                    new long[] {counts.likes(), counts.comments(), counts.views()}));
        }
        return entries;
    }

    /** Those lists held their texts. */
    static Map<String, ArticleCard> cards(List<byte[]> parts) {
        Map<String, ArticleCard> cards = new HashMap<>();
        for (byte[] part : parts) {
            for (Candidate candidate : CandidateFormat.read(part)) {
                Description text = candidate.description();
                cards.put(candidate.place().articleId(), new ArticleCard(text.title(), text.url(), List.of()));
            }
        }
        return cards;
    }

    /** Adds a record that the first release wrote, or its removal, to the batch. */
    static void copy(byte[] key, byte[] value, RankingRules settings, long now, RedisBatch batch) {
        ListId list = ListPart.listOf(key);
        LocalDate date = list.date();
        long expiresAt = settings.expiryOf(list).map(Instant::toEpochMilli).orElse(Long.MAX_VALUE);
        boolean isKept = value.length > 0 && expiresAt > now;
        batch.part(
                RedisKeys.list(
                        new ListKey(Generation.RELEASED, list.ranking().label(), date, Scope.ofBoard(list.boardId()))),
                isKept ? new ListPart(value).top() : RedisBatch.NONE,
                RedisBatch.millisToLive(expiresAt, now));
        if (!isKept && list.ranking() == Ranking.DAILY && list.boardId() == null && date != null) {
            batch.rows(Generation.RELEASED, RedisKeys.publicDaily(date), RedisBatch.NONE, 0);
        }
    }
}
