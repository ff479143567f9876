package dev.hotboard.webhooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.history.Formats;
import dev.hotboard.projection.ListPosition;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.SiteRules;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * One look at a webhook's top. What has entered since is due to what has changed since.
 *
 * @param definition a hash of what the rules said of its list
 * @param offsets for each partition of the events, the first that the lists may not have had
 * @param articles those in the top, each with its creation time
 */
record TopCheckpoint(String definition, List<Long> offsets, Map<String, Instant> articles) {
    /** The positions must have been read before the list. */
    static TopCheckpoint of(WatchedTop top, SiteRules rules, List<ListPosition> positions, List<ListEntry> entries) {
        String text = rules.definitionOf(top.ranking()) + top.faultUnder(rules).isPresent();
        return new TopCheckpoint(
                UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString(),
                positions.stream().map(ListPosition::offset).toList(),
                entries.stream()
                        .collect(Collectors.toMap(
                                ListEntry::articleId,
                                entry -> Instant.ofEpochMilli(entry.place().createdAt()))));
    }

    static TopCheckpoint read(BytesIn in) {
        String definition = in.text();
        List<Long> offsets = Arrays.stream(Formats.readNumbers(in, (int) in.number()))
                .boxed()
                .toList();
        Map<String, Instant> articles = new HashMap<>();
        for (long left = in.number(); left > 0; left--) {
            articles.put(in.text(), Instant.ofEpochMilli(in.number()));
        }
        return new TopCheckpoint(definition, offsets, articles);
    }

    BytesOut writeTo(BytesOut out) {
        out.text(definition).number(offsets.size());
        offsets.forEach(out::number);
        out.number(articles.size());
        articles.forEach((id, createdAt) -> out.text(id).number(createdAt.toEpochMilli()));
        return out;
    }

    boolean hasDefinitionOf(TopCheckpoint other) {
        return definition.equals(other.definition);
    }
}
