package dev.hotboard.rules;

import static java.util.Objects.requireNonNull;

import dev.hotboard.history.ArticleFacts;
import dev.hotboard.history.Formats;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import dev.hotboard.ranking.Description;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The text that a list shows of an article. It is stored once, however many lists hold the article. */
public record ArticleCard(String title, @Nullable String url, List<String> tags) {
    /** Of an article that is created. */
    public static ArticleCard of(ArticleFacts facts) {
        Description text = requireNonNull(facts.core().description());
        return new ArticleCard(text.title(), text.url(), facts.tags());
    }

    public static ArticleCard read(byte[] value) {
        BytesIn in = Formats.reader(value);
        return new ArticleCard(in.text(), in.optionalText(), Formats.readTexts(in));
    }

    public byte[] toBytes() {
        BytesOut out = Formats.writer(128).text(title).optionalText(url);
        Formats.writeTexts(out, tags);
        return out.toArray();
    }
}
