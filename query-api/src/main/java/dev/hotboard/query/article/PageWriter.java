package dev.hotboard.query.article;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.plumbing.http.Json;
import dev.hotboard.plumbing.http.LargeAnswer;
import dev.hotboard.schema.Article;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes a page as JSON, part by part. It looks the page up only for the first. */
final class PageWriter implements LargeAnswer.Parts {
    private final Supplier<ArticlePage> lookup;
    private @Nullable ArticlePage page;
    private boolean wroteAnArticle;

    PageWriter(Supplier<ArticlePage> lookup) {
        this.lookup = lookup;
    }

    @Override
    public boolean writeNext(OutputStream out) throws IOException {
        if (page == null) {
            page = lookup.get();
            out.write("{\"articles\":[".getBytes(UTF_8));
        }
        for (Article article : page.articles().nextPart()) {
            if (wroteAnArticle) {
                out.write(',');
            }
            out.write(Json.bytes(article));
            wroteAnArticle = true;
        }
        if (page.articles().hasMore()) {
            return true;
        }
        out.write(("],\"" + page.field() + "\":" + Json.MAPPER.writeValueAsString(page.value()) + "}").getBytes(UTF_8));
        return false;
    }
}
